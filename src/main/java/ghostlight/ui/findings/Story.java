package ghostlight.ui.findings;

import ghostlight.i18n.Messages;
import ghostlight.language.Redaction;
import ghostlight.language.Redactions;
import ghostlight.language.Term;
import ghostlight.language.Terms;
import ghostlight.model.Analysis;
import ghostlight.model.Audit;
import ghostlight.model.Claim;
import ghostlight.model.Dated;
import ghostlight.model.Decision;
import ghostlight.model.Edit;
import ghostlight.model.Finding;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Slot;
import ghostlight.model.Span;
import ghostlight.model.Suggestion;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that the right-hand side tells about one finding, gathered off the FX thread.
 *
 * @param claims what the slot has of each memory, by its id
 * @param subjects the memories it is about
 * @param evidence the memories that show it or, for a question, the related lines
 * @param edits as approved, or else as suggested; {@code steps} holds the first few diffs
 * @param age of the first subject, if it is dated
 * @param sharedWords for a question, by memory id, the words that a related line has in common with its subject
 */
record Story(
        Finding finding,
        Redaction secrets,
        @Nullable Decision decision,
        @Nullable Slot slot,
        Map<String, List<Claim>> claims,
        List<Memory> subjects,
        List<Memory> evidence,
        @Nullable Excerpt excerpt,
        List<Edit> edits,
        List<Step> steps,
        long othersWithThisFix,
        @Nullable Surroundings surroundings,
        @Nullable Duration age,
        Map<String, List<Span>> sharedWords) {
    static final int MOST_CARDS = 8;

    /** Past this many, edits are counted rather than drawn, and cannot be reworded one by one. */
    static final int MOST_EDITS = 20;

    static Story of(Finding finding, @Nullable Decision decision, Audit audit) {
        Analysis analysis = audit.analysis();
        List<Edit> edits =
                suggestionOf(finding, decision).map(Suggestion::edits).orElse(List.of());
        List<Memory> subjects = memories(finding.memories(), analysis);
        List<Memory> evidence = memories(finding.evidence(), analysis).stream()
                .filter(Predicate.not(Set.copyOf(subjects)::contains))
                .toList();
        Optional<Memory> first = subjects.stream().findFirst();
        Optional<Slot> slot = analysis.findSlot(finding.slotId());
        Redactions secrets = new Redactions(analysis);
        return new Story(
                finding,
                secrets.of(finding),
                decision,
                slot.orElse(null),
                slot.stream().flatMap(known -> known.claims().stream()).collect(Collectors.groupingBy(Claim::memoryId)),
                subjects,
                evidence,
                Excerpt.of(finding, audit).orElse(null),
                edits,
                Step.of(edits, MOST_EDITS, secrets),
                audit.findings().stream()
                        .filter(other -> finding.suggestion() != null
                                && !other.id().equals(finding.id())
                                && Objects.equals(other.suggestion(), finding.suggestion()))
                        .count(),
                first.flatMap(memory -> Surroundings.of(memory, analysis)).orElse(null),
                first.map(Memory::time)
                        .map(time -> Duration.between(time.instant(), audit.now()))
                        .orElse(null),
                first.filter(memory -> finding.isQuestion())
                        .map(asked -> sharedWords(asked, evidence))
                        .orElse(Map.of()));
    }

    /** As approved, or else as suggested. */
    static Optional<Suggestion> suggestionOf(Finding finding, @Nullable Decision decision) {
        return Optional.ofNullable(decision)
                .map(Decision::approved)
                .or(() -> Optional.ofNullable(finding.suggestion()));
    }

    private static Map<String, List<Span>> sharedWords(Memory asked, List<Memory> related) {
        Set<String> stems = Terms.stems(asked.text());
        return related.stream()
                .limit(MOST_CARDS)
                .collect(Collectors.toMap(
                        Memory::id,
                        line -> Terms.content(line.text()).stream()
                                .filter(term ->
                                        term.word().length() > 1 && !term.isNumber() && stems.contains(term.stem()))
                                .map(Term::span)
                                .toList()));
    }

    /** A question quotes its memory already, so a diff that only retires that memory would add nothing. */
    boolean needsDiff() {
        return !edits.isEmpty()
                && !(finding.isQuestion() && edits.size() == 1 && edits.get(0).retires());
    }

    String say(Message message) {
        return Messages.text(secrets.apply(message));
    }

    boolean isConflict() {
        return finding.rule().equals("conflict");
    }

    /** The memories of a conflict. */
    List<Memory> sides() {
        return Stream.concat(subjects.stream(), evidence.stream()).toList();
    }

    /** They are one memory, or copies of one value. */
    boolean agree(Memory one, Memory other) {
        return one.equals(other)
                || Stream.ofNullable(slot)
                        .flatMap(known -> known.periods().stream())
                        .map(period ->
                                period.claims().stream().map(Claim::memoryId).toList())
                        .anyMatch(ids -> ids.contains(one.id()) && ids.contains(other.id()));
    }

    /** The words of the memory that state this slot's value or, for a question, bear on its subject. */
    List<Span> marksIn(Memory memory) {
        if (finding.isQuestion()) {
            return sharedWords.getOrDefault(memory.id(), List.of());
        }
        return claimsIn(memory)
                .map(claim -> Objects.requireNonNullElse(claim.valueSpan(), claim.span()))
                .filter(span -> span.length() < memory.text().length())
                .toList();
    }

    /** The date of what it says about this slot, or else its own. */
    @Nullable
    Instant timeOf(Memory memory) {
        return Stream.concat(
                        claimsIn(memory).flatMap(claim -> Stream.ofNullable(claim.time())),
                        Stream.ofNullable(memory.time()))
                .findFirst()
                .map(Dated::instant)
                .orElse(null);
    }

    private Stream<Claim> claimsIn(Memory memory) {
        return claims.getOrDefault(memory.id(), List.of()).stream();
    }

    private static List<Memory> memories(List<String> ids, Analysis analysis) {
        return ids.stream()
                .distinct()
                .flatMap(id -> analysis.findMemory(id).stream())
                .toList();
    }
}
