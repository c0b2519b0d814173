package ghostlight.review;

import ghostlight.language.Clauses;
import ghostlight.language.Masking;
import ghostlight.language.Spans;
import ghostlight.model.Claim;
import ghostlight.model.Excerpts;
import ghostlight.model.Keys;
import ghostlight.model.Lapse;
import ghostlight.model.Link;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Progress;
import ghostlight.model.Relation;
import ghostlight.model.SlotKey;
import ghostlight.model.Span;
import ghostlight.model.Standing;
import ghostlight.slots.Engine;
import ghostlight.slots.Inference;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The answers kept for a store, as an engine. An answer counts while its memory and its evidence read as they did. */
public final class KeptAnswers implements Engine {
    /** One figure for every checked answer. It is chosen, not fitted, and no reader states its own. */
    private static final double CONFIDENCE = 0.85;

    private static final int LONGEST_VALUE = 80;
    private static final int LONGEST_QUOTE = 240;

    private final List<Answer> answers;
    private final Dismissals dismissals;

    public KeptAnswers(Shelf shelf) {
        answers = on(shelf);
        dismissals = new Dismissals(shelf);
    }

    static boolean gave(Message reason) {
        return reason.key().startsWith("review.");
    }

    @Override
    public Inference over(Inference found, List<Memory> memories, Instant now, Progress progress) {
        return dismissals.applyTo(found, memories).plus(infer(memories, now, progress));
    }

    static List<Answer> on(Shelf shelf) {
        return shelf.all(Review.ANSWERS).values().stream()
                .flatMap(text -> KeptJson.read(text, Answer.class).stream())
                .toList();
    }

    @Override
    public Inference infer(List<Memory> memories, Instant now, Progress progress) {
        if (answers.isEmpty()) {
            return Inference.NOTHING;
        }
        Map<String, List<Memory>> byContent = memories.stream()
                .collect(Collectors.groupingBy(memory -> Citation.of(memory).content()));
        List<Link> links = new ArrayList<>();
        List<Lapse> lapses = new ArrayList<>();
        for (Answer answer : answers) {
            Memory memory = find(answer.memory(), byContent).orElse(null);
            Answer.Change change = answer.change();
            if (memory != null && change != null) {
                find(change.evidence(), byContent)
                        .filter(evidence -> canOutdate(evidence, memory))
                        .ifPresent(evidence -> links.add(link(memory, answer.stale(), evidence, change)));
            } else if (memory != null && answer.passed() != null) {
                lapse(memory, answer.stale(), LocalDate.parse(answer.passed()), now)
                        .ifPresent(lapses::add);
            }
        }
        return new Inference(List.of(), links, lapses, List.of());
    }

    /** Once both are retired, the link is history, and keeps the timeline whole. */
    private static boolean canOutdate(Memory evidence, Memory memory) {
        return !evidence.equals(memory)
                && (evidence.standing() != Standing.RETIRED || memory.standing() == Standing.RETIRED);
    }

    /** By its id or, once it has gone into the history, by its text alone. */
    private static Optional<Memory> find(Citation citation, Map<String, List<Memory>> byContent) {
        List<Memory> alike = byContent.getOrDefault(citation.content(), List.of());
        return alike.stream()
                .filter(memory -> memory.id().equals(citation.id()))
                .findFirst()
                .or(() -> alike.stream()
                        .filter(memory -> memory.standing() == Standing.RETIRED)
                        .findFirst());
    }

    private static Link link(Memory memory, Span stale, Memory evidence, Answer.Change change) {
        String old = excerpt(memory, stale, LONGEST_VALUE);
        String quote = excerpt(evidence, change.quote(), LONGEST_QUOTE);
        String value = change.value().isEmpty() || Keys.fold(change.value()).equals(Keys.fold(old))
                ? Excerpts.shorten(quote, LONGEST_VALUE)
                : change.value();
        String name = change.about().isEmpty() ? old : change.about();
        SlotKey slot = new SlotKey("read/" + change.evidence().id() + "/" + Keys.fold(name), name);
        String rewording = change.wording() == null
                ? null
                : Rewording.toStore(change.wording(), memory, stale).orElse(null);
        // Another engine may have read the same line; the clause is what its claim and ours have in common.
        Claim older =
                new Claim(memory.id(), Spans.widened(stale, Clauses.of(memory.text())), slot, old, null, memory.time());
        Claim newer = new Claim(evidence.id(), change.quote(), slot, value, null, evidence.time());
        Message reason = Message.of("review.reason.quote", evidence.place().toString(), quote);
        return Link.inferred(newer, older, Relation.SUPERSEDES, CONFIDENCE, reason)
                .withRewording(rewording);
    }

    private static Optional<Lapse> lapse(Memory memory, Span stale, LocalDate lastDay, Instant now) {
        if (!lastDay.isBefore(LocalDate.ofInstant(now, ZoneOffset.UTC))) {
            return Optional.empty();
        }
        Message reason = Message.of("review.reason.passed", excerpt(memory, stale, LONGEST_QUOTE), lastDay);
        Instant ended = lastDay.atStartOfDay(ZoneOffset.UTC).toInstant();
        return Optional.of(new Lapse(
                memory.id(), Spans.widened(stale, Clauses.sentences(memory.text())), ended, CONFIDENCE, reason));
    }

    private static String excerpt(Memory memory, Span span, int longest) {
        return Excerpts.shorten(span.of(Masking.of(memory)), longest);
    }
}
