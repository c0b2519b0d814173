package ghostlight.context;

import ghostlight.language.Dates;
import ghostlight.language.Occurrences;
import ghostlight.language.Secrets;
import ghostlight.model.Analysis;
import ghostlight.model.EvidencePack;
import ghostlight.model.EvidencePack.Item;
import ghostlight.model.EvidencePack.Label;
import ghostlight.model.Excerpts;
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
import java.util.Comparator;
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
    private static final int SEEDS = 6;
    private static final int MAX_SETTLED = 3;
    /** Hits below this share of the best score are left out. */
    private static final double WEAKEST_SHARE = 0.4;
    /** Hits above this share are about the same thing as the best. */
    private static final double LEADING_SHARE = 0.7;

    private static final int LONGEST_TEXT = 500;
    private static final Pattern YEAR = Pattern.compile("(?<![\\d-])(?:19|20)\\d\\d(?![\\d-])");

    private final Analysis analysis;
    private final Instant now;
    private final Questions questions;
    private final Map<String, PlainSearch> searches = new ConcurrentHashMap<>();

    public EvidencePacks(Analysis analysis, Instant now) {
        this.analysis = analysis;
        this.now = now;
        this.questions = new Questions(analysis);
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
        Map<String, Item> items = new LinkedHashMap<>();
        List<Message> settled = new ArrayList<>();
        Set<Slot> expanded = new HashSet<>();
        Consumer<Slot> expand = slot -> {
            if (expanded.add(slot)) {
                SlotEvidence evidence = new SlotEvidence(analysis, slot, asked, day);
                withUnlinkedChanges(evidence, asked.view(), scope)
                        .limit(MAX_FROM_ONE_SLOT)
                        .forEach(item -> items.putIfAbsent(item.memory().id(), item));
                settled.addAll(evidence.settled());
            }
        };
        Optional.ofNullable(asked.slot()).ifPresent(expand);
        int answering = settled.size();
        for (Memory seed : seeds(question, scope, asked.view())) {
            analysis.slotsOf(seed.id()).forEach(expand);
            if (!items.containsKey(seed.id()) && analysis.slotsOf(seed.id()).isEmpty()) {
                Item item = unlinked(seed, labelOf(seed));
                items.put(seed.id(), item);
                if (item.label() == Label.CURRENT) {
                    settled.add(Message.of(
                            "context.settled.note", Excerpts.shorten(Secrets.mask(seed.text()), LONGEST_TEXT)));
                }
            }
        }
        return new EvidencePack(
                question,
                asked.view(),
                items.values().stream().limit(MAX_ITEMS).toList(),
                settled.stream().limit(answering > 0 ? answering : MAX_SETTLED).toList());
    }

    /** Where no link orders the leading hits, their times and words of change do. */
    private List<Memory> seeds(String question, String scope, View view) {
        List<PlainSearch.Hit> hits =
                searchOf(scope).hits(question).stream().limit(SEEDS).toList();
        double best = hits.isEmpty() ? 0 : hits.get(0).score();
        Comparator<Memory> byTime = Comparator.comparing(
                memory -> memory.time() == null ? now : memory.time().instant());
        Comparator<Memory> statesFirst = Comparator.comparing(memory -> Questions.tellsOfChange(memory.text()));
        Comparator<Memory> byView = switch (view) {
            case CURRENT -> byTime.reversed();
            case HISTORICAL -> statesFirst.thenComparing(byTime);
            case TRANSITION -> statesFirst.reversed();
            case NEUTRAL -> Comparator.comparing(memory -> memory.standing() == Standing.RETIRED);
        };
        Stream<Memory> leading = hits.stream()
                .filter(hit -> hit.score() >= best * LEADING_SHARE)
                .map(PlainSearch.Hit::memory)
                .sorted(byView);
        Stream<Memory> rest =
                hits.stream().filter(hit -> hit.score() >= best * WEAKEST_SHARE).map(PlainSearch.Hit::memory);
        return Stream.concat(leading, rest).distinct().toList();
    }

    /** A note that names both sides of a change tells of it, even where no engine joined it to the slot. */
    private Stream<Item> withUnlinkedChanges(SlotEvidence evidence, View view, String scope) {
        List<String> change = evidence.change();
        if (view != View.TRANSITION || change.isEmpty()) {
            return evidence.items().stream();
        }
        Stream<Item> notes = searchOf(scope).hits(String.join(" ", change)).stream()
                .limit(SEEDS)
                .map(PlainSearch.Hit::memory)
                .filter(memory -> change.stream().allMatch(value -> Occurrences.contains(memory.text(), value))
                        && Questions.tellsOfChange(memory.text()))
                .filter(memory -> analysis.slotsOf(memory.id()).isEmpty())
                .map(memory -> unlinked(memory, Label.TRANSITION));
        return Stream.concat(notes, evidence.items().stream());
    }

    private Label labelOf(Memory memory) {
        return analysis.roleOf(memory) == Role.CURRENT ? Label.CURRENT : Label.HISTORICAL;
    }

    private static Item unlinked(Memory memory, Label label) {
        return new Item(memory, label, Stays.shown(memory.time()), Stays.sourceOf(memory));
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
