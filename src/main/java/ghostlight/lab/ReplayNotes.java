package ghostlight.lab;

import ghostlight.context.PlainSearch;
import ghostlight.language.Masking;
import ghostlight.language.Occurrences;
import ghostlight.model.Analysis;
import ghostlight.model.Edit;
import ghostlight.model.Finding;
import ghostlight.model.Memory;
import ghostlight.model.Query;
import ghostlight.model.Recall;
import ghostlight.model.Slot;
import ghostlight.model.Standing;
import ghostlight.model.Suggestion;
import ghostlight.model.Transaction;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** What was recalled for a query, and what would have been with the fixes made. */
final class ReplayNotes {
    private static final int SEARCH_RESULTS = 5;

    private final List<Memory> hits;
    private final List<Edit> appliedSince;
    private final RecalledNotes asTheyWere;
    private final RecalledNotes fixed;
    private final ReplayedQuery.Fixes fixes;
    private final Analysis analysis;
    private final Slot slot;

    ReplayNotes(Analysis analysis, Query query, List<Recall> recalls, Replay.Edits edits, PlainSearch search) {
        this.analysis = analysis;
        slot = analysis.findSlot(query.slotId()).orElseThrow();
        hits = search.find(query.text(), SEARCH_RESULTS);
        List<Edit> applied = Transaction.standingEdits(edits.history());
        Instant asked = Objects.requireNonNullElse(query.time(), Instant.MIN);
        appliedSince = Transaction.standingEdits(edits.history().stream()
                .filter(transaction -> transaction.time().isAfter(asked))
                .toList());
        asTheyWere = RecalledNotes.of(
                recalls.isEmpty() ? reconstructed() : recalls.stream().map(this::textOf));

        List<Edit> approved = Stream.concat(applied.stream(), editsOf(edits.approved().stream()))
                .toList();
        List<Edit> suggested = editsOf(edits.findings().stream()
                        .filter(finding ->
                                query.equals(finding.query()) || slot.id().equals(finding.slotId()))
                        .map(Finding::suggestion)
                        .filter(Objects::nonNull))
                .toList();
        if (approved.stream().anyMatch(this::bearsOnIt)) {
            fixes = ReplayedQuery.Fixes.APPROVED;
            fixed = with(approved);
        } else {
            fixes = suggested.stream().anyMatch(this::bearsOnIt)
                    ? ReplayedQuery.Fixes.SUGGESTED
                    : ReplayedQuery.Fixes.NONE;
            fixed = with(Stream.concat(approved.stream(), suggested.stream()).toList());
        }
    }

    RecalledNotes asTheyWere() {
        return asTheyWere;
    }

    RecalledNotes fixed() {
        return fixed;
    }

    ReplayedQuery.Fixes fixes() {
        return fixes;
    }

    private RecalledNotes with(List<Edit> edits) {
        RecalledNotes notes = asTheyWere;
        boolean lostOne = false;
        for (Edit edit : edits) {
            RecalledNotes edited = edit.oldText() == null && bearsOnIt(edit)
                    ? notes.plus(Objects.toString(edit.newText()))
                    : notes.edited(edit);
            lostOne |= edit.retires() && !edited.equals(notes);
            notes = edited;
        }
        return lostOne
                ? successorIn(notes, edits).map(Masking::of).map(notes::plus).orElse(notes)
                : notes;
    }

    /** What the agent has in place of a retired memory: the value's line in every prompt, or its next search result. */
    private Optional<Memory> successorIn(RecalledNotes notes, List<Edit> edits) {
        Stream<Memory> loaded = slot.periods().stream()
                .filter(period -> !period.replaced())
                .flatMap(period -> period.claims().stream())
                .flatMap(claim -> analysis.findMemory(claim.memoryId()).stream())
                .filter(memory -> memory.standing() == Standing.LOADED);
        return Stream.concat(loaded, hits.stream())
                .filter(memory -> edits.stream().noneMatch(edit -> memory.text().equals(edit.oldText())))
                .filter(memory -> !notes.text().contains(memory.text()))
                .findFirst();
    }

    private boolean bearsOnIt(Edit edit) {
        String old = edit.oldText();
        return old == null
                ? namesAValue(Objects.toString(edit.newText()))
                : namesAValue(old) && !asTheyWere.edited(edit).equals(asTheyWere);
    }

    private boolean namesAValue(String text) {
        return slot.periods().stream().anyMatch(period -> Occurrences.contains(text, period.value()));
    }

    /** What a search finds today, with the edits made since taken back. */
    private Stream<String> reconstructed() {
        Stream<String> mended = appliedSince.stream()
                .filter(edit ->
                        edit.oldText() != null && namesAValue(edit.target().text()))
                .map(edit -> Masking.of(edit.target()));
        Stream<String> untouched = hits.stream()
                .filter(hit ->
                        appliedSince.stream().noneMatch(edit -> hit.text().equals(edit.newText())))
                .map(Masking::of);
        return Stream.concat(mended, untouched).map(text -> "- " + text);
    }

    private String textOf(Recall recall) {
        String id = recall.memoryId();
        if (!recall.text().isBlank() || id == null) {
            return recall.text().replace("\r\n", "\n");
        }
        return appliedSince.stream()
                .map(Edit::target)
                .filter(memory -> memory.id().equals(id))
                .findFirst()
                .or(() -> analysis.findMemory(id))
                .map(memory -> "- " + Masking.of(memory))
                .orElse("");
    }

    private static Stream<Edit> editsOf(Stream<Suggestion> suggestions) {
        return suggestions.flatMap(suggestion -> suggestion.edits().stream());
    }
}
