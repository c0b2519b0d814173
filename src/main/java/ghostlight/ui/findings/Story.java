package ghostlight.ui.findings;

import ghostlight.model.Analysis;
import ghostlight.model.Audit;
import ghostlight.model.Claim;
import ghostlight.model.Dated;
import ghostlight.model.Decision;
import ghostlight.model.Edit;
import ghostlight.model.Finding;
import ghostlight.model.Memory;
import ghostlight.model.Slot;
import ghostlight.model.Span;
import ghostlight.model.Suggestion;
import ghostlight.ui.diff.Change;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that the right-hand side tells about one finding, gathered off the FX thread.
 *
 * @param subjects the memories it is about
 * @param evidence the memories that show it or, for a question, the related lines
 * @param edits as approved, or else as suggested; {@code changes} holds the diffs of the first few
 */
record Story(
        Finding finding,
        @Nullable Decision decision,
        @Nullable Slot slot,
        List<Memory> subjects,
        List<Memory> evidence,
        @Nullable Excerpt excerpt,
        List<Edit> edits,
        List<Change> changes,
        long othersWithThisFix) {

    /** Past this many, edits are counted rather than drawn, and cannot be reworded one by one. */
    static final int MOST_EDITS = 20;

    static Story of(Finding finding, @Nullable Decision decision, Audit audit) {
        Analysis analysis = audit.analysis();
        Suggestion suggestion =
                decision != null && decision.approved() != null ? decision.approved() : finding.suggestion();
        List<Edit> edits = suggestion == null ? List.of() : suggestion.edits();
        List<Memory> subjects = memories(finding.memories(), analysis);
        return new Story(
                finding,
                decision,
                analysis.findSlot(finding.slotId()).orElse(null),
                subjects,
                memories(finding.evidence(), analysis).stream()
                        .filter(memory -> !subjects.contains(memory))
                        .toList(),
                Excerpt.of(finding, audit).orElse(null),
                edits,
                edits.stream().limit(MOST_EDITS).map(Change::of).toList(),
                audit.findings().stream()
                        .filter(other -> suggestion != null
                                && !other.id().equals(finding.id())
                                && Objects.equals(other.suggestion(), finding.suggestion()))
                        .count());
    }

    /** A question quotes its memory already, so a diff that only retires that memory would add nothing. */
    boolean needsDiff() {
        return !edits.isEmpty()
                && !(finding.isQuestion() && edits.size() == 1 && edits.get(0).retires());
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

    /** The words of the memory that state this slot's value. */
    List<Span> marksIn(Memory memory) {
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
        return Stream.ofNullable(slot)
                .flatMap(known -> known.claims().stream())
                .filter(claim -> claim.memoryId().equals(memory.id()));
    }

    private static List<Memory> memories(List<String> ids, Analysis analysis) {
        return ids.stream()
                .distinct()
                .flatMap(id -> analysis.findMemory(id).stream())
                .toList();
    }
}
