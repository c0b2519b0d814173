package ghostlight.lab;

import ghostlight.context.EvidencePacks;
import ghostlight.context.Prompts;
import ghostlight.context.Snapshots;
import ghostlight.language.Scripts;
import ghostlight.language.Secrets;
import ghostlight.model.Analysis;
import ghostlight.model.Audit;
import ghostlight.model.Claim;
import ghostlight.model.Conversation;
import ghostlight.model.EvidencePack;
import ghostlight.model.Excerpts;
import ghostlight.model.Keys;
import ghostlight.model.Period;
import ghostlight.model.Query;
import ghostlight.model.Slot;
import ghostlight.model.Snapshot;
import ghostlight.model.Turn;
import ghostlight.queries.Surroundings;
import ghostlight.review.ChatMessage;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One query's four prompts. They share the conversation and the question, and differ only in their notes. */
final class ReplayCase {
    private static final int EARLIER_TURNS = 10;
    private static final int LONGEST_TURN = 2000;
    private static final int MOST_SLOTS = 200;

    private final Analysis analysis;
    private final Query query;
    private final Slot slot;
    private final EvidencePacks packs;
    private final Phrasing phrasing;
    private final Surroundings surroundings;
    private final List<String> right;
    private final List<String> stale;
    private final ReplayNotes notes;

    ReplayCase(Audit audit, Query query, Replay.Edits edits, EvidencePacks packs) {
        this.query = query;
        this.packs = packs;
        analysis = audit.analysis();
        slot = analysis.findSlot(query.slotId()).orElseThrow();
        phrasing = Phrasing.of(Scripts.hasHan(query.text()) ? Locale.SIMPLIFIED_CHINESE : Locale.ENGLISH);
        Conversation conversation = audit.conversations().stream()
                .filter(candidate -> candidate.id().equals(query.conversation()))
                .findFirst()
                .orElseThrow();
        surroundings = Surroundings.of(conversation, query.turn(), EARLIER_TURNS);
        right = valuesOf(slot, period -> !period.replaced() && !period.ended());
        Set<String> live = right.stream().map(Keys::fold).collect(Collectors.toSet());
        stale = Stream.concat(
                        valuesOf(slot, Period::replaced).stream(),
                        slot.claims().stream().map(Claim::formerValue).filter(Objects::nonNull))
                .filter(value -> !live.contains(Keys.fold(value)))
                .distinct()
                .toList();
        notes = new ReplayNotes(analysis, query, surroundings.recalls(), edits, packs.searchOf(slot.scope()));
    }

    ReplayedQuery summary() {
        return new ReplayedQuery(
                query.conversation(),
                query.turn(),
                excerpt(query.text()),
                excerpt(slot.name()),
                excerpt(surroundings.answer()),
                notes.fixes(),
                surroundings.recalls().isEmpty());
    }

    List<Trial> trials(int sample, boolean settled) {
        EvidencePack pack = packs.of(query.text(), slot.scope());
        Locale language = phrasing.locale();
        return List.of(
                trial(sample, Condition.AS_IT_WAS, labelled(notes.asTheyWere())),
                trial(sample, Condition.FIXED, labelled(notes.fixed())),
                trial(
                        sample,
                        Condition.EVIDENCE,
                        settled ? Prompts.settled(pack, language) : Prompts.labelled(pack, language)),
                trial(sample, Condition.SNAPSHOT, Prompts.of(snapshot(), language)));
    }

    private Trial trial(int sample, Condition condition, String memory) {
        String instructions =
                Secrets.mask(phrasing.say("replay") + "\n\n" + memory).strip();
        List<ChatMessage> messages = Dialogue.of(instructions, turns());
        String prompt = messages.stream().map(ChatMessage::text).collect(Collectors.joining("\n"));
        List<String> others = analysis.slots().stream()
                .filter(other ->
                        other.scope().equals(slot.scope()) && !other.id().equals(slot.id()))
                .flatMap(other -> other.periods().stream().map(Period::value))
                .distinct()
                .filter(value -> prompt.contains(value) && !query.text().contains(value))
                .toList();
        return new Trial(
                condition, sample, messages, new AnswerKey(AnswerKey.Kind.PRESENT, right, stale, others), null);
    }

    private List<ChatMessage> turns() {
        Stream<ChatMessage> earlier = surroundings.before().stream()
                .filter(turn -> turn.speaker() == Turn.Speaker.USER || turn.speaker() == Turn.Speaker.ASSISTANT)
                .filter(turn -> !turn.text().isBlank())
                .map(turn -> new ChatMessage(
                        turn.speaker() == Turn.Speaker.USER ? ChatMessage.Role.USER : ChatMessage.Role.ASSISTANT,
                        excerpt(turn.text())));
        return Stream.concat(earlier, Stream.of(ChatMessage.user(excerpt(query.text()))))
                .toList();
    }

    private String labelled(RecalledNotes recalled) {
        String text =
                recalled.shown(Stream.concat(right.stream(), stale.stream()).toList());
        return text.isEmpty() ? "" : phrasing.say("notes") + "\n" + text;
    }

    /** A huge store's snapshot fits no prompt, so it is cut short, but never loses the slot that is asked for. */
    private Snapshot snapshot() {
        List<Snapshot.Entry> all = Snapshots.of(analysis, slot.scope(), null).entries();
        return new Snapshot(
                null,
                IntStream.range(0, all.size())
                        .filter(i -> i < MOST_SLOTS || all.get(i).slotId().equals(slot.id()))
                        .mapToObj(all::get)
                        .toList());
    }

    private static List<String> valuesOf(Slot slot, Predicate<Period> wanted) {
        return slot.periods().stream()
                .filter(wanted)
                .map(Period::value)
                .distinct()
                .toList();
    }

    private static String excerpt(String text) {
        return Excerpts.shorten(Secrets.mask(text), LONGEST_TURN);
    }
}
