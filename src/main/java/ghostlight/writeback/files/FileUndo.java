package ghostlight.writeback.files;

import ghostlight.model.ConflictException;
import ghostlight.model.Declared;
import ghostlight.model.Edit;
import ghostlight.model.Form;
import ghostlight.model.GhostlightException;
import ghostlight.model.Memory;
import ghostlight.model.Span;
import ghostlight.store.FileStore;
import ghostlight.store.Targets;
import ghostlight.text.Likeness;
import ghostlight.writeback.UndoChoice;
import ghostlight.writeback.history.Alignment;
import ghostlight.writeback.history.Change;
import ghostlight.writeback.history.FileChange;
import ghostlight.writeback.history.Hunk;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * Takes changes back in one file. The very bytes that were removed go back wherever their place can be found; each
 * result is parsed, to see that the memory is back and that no other has suffered.
 */
final class FileUndo {
    private final FileStore store;
    private final String file;
    private final Function<String, Optional<String>> otherFiles;
    /** Memories with a hunk whose line has changed since. */
    private final Set<String> adrift = new HashSet<>();

    private Draft draft;
    private List<Memory> memories;

    FileUndo(
            FileStore store,
            FileChange record,
            String text,
            List<Change> applied,
            Function<String, Optional<String>> otherFiles) {
        this.store = store;
        this.file = record.file();
        this.otherFiles = otherFiles;
        Set<String> retired =
                UndoChoice.idsOf(applied.stream().filter(Change::retires).toList());
        Alignment alignment = new Alignment(record, text);
        List<Draft.Pending> pending = new ArrayList<>();
        for (Hunk hunk : record.hunks()) {
            boolean movable = retired.containsAll(hunk.memoryIds());
            boolean gap = hunk.offset() == 0 && hunk.length() == 0;
            Optional<Span> exact = movable && gap ? Optional.empty() : alignment.exactly(hunk);
            if (exact.isPresent() || movable) {
                pending.add(new Draft.Pending(
                        hunk.memoryIds(), exact.orElseGet(() -> alignment.nearby(hunk)), hunk.removed()));
            } else {
                adrift.addAll(hunk.memoryIds());
            }
        }
        draft = new Draft(text, pending).replacing(adrift, List.of());
        memories = text.isBlank() ? List.of() : store.parse(file, text);
    }

    Draft draft() {
        return draft;
    }

    /** Returns the changes that cannot be taken back, because their memory has changed again. */
    List<ConflictException.Versions> takeBack(List<Change> changes) {
        Census census = new Census(memories);
        Map<Boolean, List<Change>> back = changes.stream()
                .collect(Collectors.partitioningBy(
                        change -> change.memory().file().equals(file) && Restoration.alreadyDone(change, census)));
        draft = draft.replacing(UndoChoice.idsOf(back.getOrDefault(true, List.of())), List.of());
        List<Change> left = new ArrayList<>(back.getOrDefault(false, List.of()));
        List<Change> placed = left.stream()
                .filter(change -> !adrift.contains(change.memoryId()))
                .toList();
        if (accept(draft, placed)) {
            left.removeIf(change -> !adrift.contains(change.memoryId()));
        }
        List<ConflictException.Versions> conflicts = new ArrayList<>();
        for (Change change : left) {
            if (!accept(draft, List.of(change)) && !(change.retires() ? reinsert(change) : rewriteBack(change))) {
                conflicts.add(versions(change));
            }
        }
        return conflicts;
    }

    private boolean reinsert(Change change) {
        Set<String> id = Set.of(change.memoryId());
        Span end = new Span(draft.text().length(), draft.text().length());
        for (boolean atEnd : List.of(false, true)) {
            for (UnaryOperator<String> joint : Joints.forText(draft.text())) {
                Draft tried = draft.changing(
                        id,
                        hunk -> new Draft.Pending(
                                hunk.memoryIds(), atEnd ? end : hunk.span(), joint.apply(hunk.replacement())));
                if (accept(tried, List.of(change))) {
                    return true;
                }
            }
        }
        return addBack(change);
    }

    /** Where many memories share a line that has changed, a bare one is added anew by the store, which loses nothing. */
    private boolean addBack(Change change) {
        Memory old = change.memory().toMemory();
        return old.form() == Form.ITEM
                && old.time() == null
                && old.declared().equals(Declared.NOTHING)
                && acceptPlanned(Edit.add(old), change);
    }

    /** Something else on the memory's line has changed, such as a count of recalls, so the store plans the opposite edit. */
    private boolean rewriteBack(Change change) {
        Memory old = change.memory().toMemory();
        Optional<Memory> current = new Census(memories)
                .rewritten(old, Objects.toString(change.newText()))
                .filter(found -> found.id().equals(change.newId())
                        || found.context().trail().equals(old.context().trail()))
                .filter(found -> !old.id().equals(change.newId()) || found.id().equals(old.id()));
        if (current.isEmpty() || change.kind() == Edit.Action.REINSTATE) {
            return false;
        }
        Instant time = change.asOf() == null ? null : change.memory().time();
        Edit opposite = change.adds()
                ? Edit.retire(current.get(), null)
                : new Edit(current.get(), old.text(), old.declared().value(), time, null);
        return acceptPlanned(opposite, change);
    }

    private boolean acceptPlanned(Edit opposite, Change change) {
        Memory old = change.memory().toMemory();
        List<Draft.Pending> splices = store
                .plan(List.of(opposite), name -> name.equals(file) ? Optional.of(draft.text()) : otherFiles.apply(name))
                .splices()
                .stream()
                .filter(splice -> splice.file().equals(file))
                .map(splice -> new Draft.Pending(List.of(old.id()), splice.span(), splice.replacement()))
                .toList();
        adrift.remove(old.id());
        return accept(draft.replacing(Set.of(old.id()), splices), List.of(change));
    }

    /** Makes those changes' part of {@code tried} the draft, if that restores them and harms nothing. */
    private boolean accept(Draft tried, List<Change> changes) {
        Set<String> ids = UndoChoice.idsOf(changes);
        if (!Collections.disjoint(ids, adrift)) {
            return false;
        }
        Draft made = tried.make(ids);
        List<Memory> parsed;
        try {
            parsed = made.text().isBlank() ? List.of() : store.parse(file, made.text());
        } catch (GhostlightException e) {
            return false;
        }
        if (!new Restoration(file, memories, parsed).achieves(changes)
                || Joints.breaksJson(draft.text(), made.text())) {
            return false;
        }

        draft = made;
        memories = parsed;
        return true;
    }

    private ConflictException.Versions versions(Change change) {
        Memory old = change.memory().toMemory();
        String expected = Objects.requireNonNullElse(change.newText(), old.text());
        String now = memories.stream()
                .filter(memory -> memory.id().equals(old.id()))
                .findFirst()
                .map(Memory::text)
                .or(() -> likeliestRewording(expected))
                .orElse(null);
        return Targets.versions(old, expected, now);
    }

    private Optional<String> likeliestRewording(String text) {
        Likeness likeness = new Likeness(text);
        return memories.stream()
                .map(Memory::text)
                .max(Comparator.comparingDouble(likeness::of))
                .filter(closest -> likeness.of(closest) >= Likeness.REWORDED);
    }
}
