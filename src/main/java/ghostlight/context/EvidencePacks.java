package ghostlight.context;

import ghostlight.language.Dates;
import ghostlight.language.Redactions;
import ghostlight.model.Analysis;
import ghostlight.model.EvidencePack;
import ghostlight.model.EvidencePack.Item;
import ghostlight.model.EvidencePack.Label;
import ghostlight.model.Form;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Query.View;
import ghostlight.model.Role;
import ghostlight.model.Slot;
import ghostlight.model.Standing;
import ghostlight.queries.Questions;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Builds the evidence for a question: searches, grows the hits along their slots' links, and ranks by the time asked about. */
public final class EvidencePacks {
    private static final int MAX_ITEMS = 10;
    private static final int MAX_FROM_ONE_SLOT = 6;
    private static final int MAX_SETTLED = 3;
    private static final Pattern YEAR = Pattern.compile("(?<![\\d-])(?:19|20)\\d\\d(?![\\d-])");

    private final Analysis analysis;
    private final Instant now;
    private final Questions questions;
    private final Redactions redactions;
    private final Map<String, PlainSearch> searches = new ConcurrentHashMap<>();

    public EvidencePacks(Analysis analysis, Instant now) {
        this.analysis = analysis;
        this.now = now;
        this.questions = new Questions(analysis);
        this.redactions = new Redactions(analysis);
    }

    public PlainSearch searchOf(String scope) {
        return searches.computeIfAbsent(
                scope,
                unused -> new PlainSearch(analysis.memories().stream()
                        .filter(memory -> memory.scope().equals(scope) && memory.standing() != Standing.ARCHIVE)
                        .filter(memory -> memory.form() != Form.HEADING
                                || !analysis.slotsOf(memory.id()).isEmpty())
                        .toList()));
    }

    public EvidencePack of(String question, String scope) {
        Questions.Asked asked = questions.read(question, scope, now);
        Instant day = dayIn(question).orElse(null);
        Ranking ranking = new Ranking(analysis, searchOf(scope), question, asked);
        Map<String, Item> items = new LinkedHashMap<>();
        List<Message> settled = new ArrayList<>();
        Set<Slot> expanded = new HashSet<>();
        Consumer<Slot> expand = slot -> {
            if (expanded.add(slot)) {
                SlotEvidence evidence = new SlotEvidence(analysis, slot, asked, day);
                Stream.concat(ranking.notesOf(evidence.change()), evidence.items().stream())
                        .limit(MAX_FROM_ONE_SLOT)
                        .forEach(item -> items.putIfAbsent(item.memory().id(), item));
                evidence.settled()
                        .forEach(line -> settled.add(redactions.of(slot).apply(line)));
            }
        };
        List<Item> told = ranking.story().map(story -> story.items(asked, day)).orElse(List.of());
        if (told.isEmpty()) {
            ranking.slot().ifPresent(expand);
        } else {
            told.forEach(item -> items.put(item.memory().id(), item));
            settled.add(Quoting.asNote(told.get(0).memory()));
        }
        int answering = settled.size();
        for (Memory seed : ranking.seeds(now)) {
            analysis.slotsOf(seed.id()).forEach(expand);
            if (!items.containsKey(seed.id()) && analysis.slotsOf(seed.id()).isEmpty()) {
                boolean current = analysis.roleOf(seed) == Role.CURRENT;
                items.put(seed.id(), Quoting.itemOf(seed, current ? Label.CURRENT : Label.HISTORICAL));
                if (current || analysis.roleOf(seed) == Role.HISTORY) {
                    settled.add(Quoting.asNote(seed));
                }
            }
        }
        return new EvidencePack(
                question,
                viewOf(asked, items.values()),
                items.values().stream().limit(MAX_ITEMS).map(this::masked).toList(),
                settled.stream().limit(answering > 0 ? answering : MAX_SETTLED).toList());
    }

    private Item masked(Item item) {
        Memory memory = item.memory();
        Memory shown = new Memory(
                memory.id(),
                redactions.textOf(memory),
                memory.scope(),
                memory.form(),
                memory.standing(),
                memory.place(),
                memory.context(),
                memory.time(),
                memory.declared());
        return new Item(shown, item.label(), item.time(), item.source());
    }

    /** A question that names no time is about now, if what it asks for has changed. */
    private View viewOf(Questions.Asked asked, Collection<Item> items) {
        boolean changed = items.stream()
                .limit(1)
                .flatMap(lead -> analysis.slotsOf(lead.memory().id()).stream())
                .anyMatch(Slot::changed);
        return asked.view() == View.NEUTRAL && changed ? View.CURRENT : asked.view();
    }

    /** The middle of the day, month or year that the question names. */
    private Optional<Instant> dayIn(String question) {
        LocalDate today = LocalDate.ofInstant(now, ZoneOffset.UTC);
        Optional<LocalDate> named = Dates.in(question).stream()
                .findFirst()
                .map(date -> date.resolvePast(today)
                        .plusDays(
                                date.isDay()
                                        ? 0
                                        : (date.resolveEnd(today).toEpochDay()
                                                        - date.resolve(today).toEpochDay())
                                                / 2))
                .or(() -> YEAR.matcher(question)
                        .results()
                        .findFirst()
                        .map(year -> LocalDate.of(Integer.parseInt(year.group()), 7, 1)));
        return named.map(day -> day.atTime(12, 0).toInstant(ZoneOffset.UTC));
    }
}
