package ghostlight.slots;

import ghostlight.model.Background;
import ghostlight.model.Claim;
import ghostlight.model.Doubt;
import ghostlight.model.Lapse;
import ghostlight.model.Memory;
import ghostlight.model.Slot;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Brings a large scope's slots up to date with a small change. It links the memories near the change twice, without it and with
 * it, and carries the difference over. An effect further afield shows only once the whole scope is linked again.
 */
final class Relinking {
    private static final int MOST_CHANGED = 200;
    private static final int MOST_RELINKED = 5_000;

    private final Study study;
    private final Linked whole;
    private final ScopeChange change;
    private final Function<List<Memory>, Linked> linker;

    private Relinking(Study study, Linked whole, ScopeChange change, Function<List<Memory>, Linked> linker) {
        this.study = study;
        this.whole = whole;
        this.change = change;
        this.linker = linker;
    }

    /** Empty if the change reaches so far that this would save little. */
    static Optional<Linked> after(
            ScopeChange change, Study study, Linked whole, Function<List<Memory>, Linked> linker) {
        return study.indexes().isEmpty() || change.size() > MOST_CHANGED
                ? Optional.empty()
                : new Relinking(study, whole, change, linker).relink();
    }

    private Optional<Linked> relink() {
        Set<String> ids = neighbourhood();
        if (ids.size() > MOST_RELINKED) {
            return Optional.empty();
        }
        List<Memory> part = change.now(ids);
        Linked before;
        Linked after;
        try (Background<Linked> without = new Background<>(unused -> linker.apply(change.before(part)))) {
            after = linker.apply(part);
            before = without.get();
        }
        return Optional.of(new Linked(
                slots(before.slots(), after.slots()),
                patched(whole.lapses(), before.lapses(), after.lapses(), Lapse::memoryId, lapse -> List.of()),
                patched(whole.doubts(), before.doubts(), after.doubts(), Doubt::memoryId, Doubt::related)));
    }

    /** The changed memories, those near them, and all the others in their slots. */
    private Set<String> neighbourhood() {
        Set<String> near = new HashSet<>();
        change.memories().forEach(memory -> {
            near.add(memory.id());
            study.near(memory).forEach(near::add);
        });
        // "Moved to Porto" shares no word with "lives in Lisbon", but it shares its slot.
        Set<String> slotKeys = linker.apply(change.incoming()).slots().stream()
                .flatMap(slot -> slot.claims().stream())
                .map(claim -> claim.slot().key())
                .collect(Collectors.toSet());
        Set<String> ids = new HashSet<>(near);
        for (Slot slot : whole.slots()) {
            if (slot.anyClaim(claim -> near.contains(claim.memoryId())
                    || slotKeys.contains(claim.slot().key()))) {
                ids.addAll(slot.memoryIds());
            }
        }
        return ids;
    }

    private List<Slot> slots(List<Slot> before, List<Slot> after) {
        List<Slot> gone = onlyIn(before, after);
        Set<Slot> fresh = new LinkedHashSet<>(onlyIn(after, before));
        after.stream()
                .filter(slot -> slot.anyClaim(claim -> change.involves(claim.memoryId())))
                .forEach(fresh::add);
        Set<String> ids = new HashSet<>();
        Set<Claim> claims = new HashSet<>();
        Set<String> holders = new HashSet<>();
        for (Slot slot : Stream.concat(gone.stream(), fresh.stream()).toList()) {
            ids.add(slot.id());
            claims.addAll(slot.claims());
            holders.addAll(slot.memoryIds());
        }
        List<Slot> slots = new ArrayList<>(whole.slots().size() + fresh.size());
        for (Slot slot : whole.slots()) {
            if (!ids.contains(slot.id())
                    && !slot.anyClaim(claim -> change.outdates(claim.memoryId())
                            || (holders.contains(claim.memoryId()) && claims.contains(claim)))) {
                slots.add(slot);
            }
        }
        slots.addAll(fresh);
        return slots;
    }

    /** What is said of single memories: anew for those of which the change has something else to say. */
    private <T> List<T> patched(
            List<T> all, List<T> before, List<T> after, Function<T, String> subject, Function<T, List<String>> cited) {
        Set<String> affected = Stream.concat(onlyIn(before, after).stream(), onlyIn(after, before).stream())
                .map(subject)
                .collect(Collectors.toSet());
        List<T> kept = new ArrayList<>();
        for (T said : all) {
            String id = subject.apply(said);
            if (change.outdates(id) || cited.apply(said).stream().anyMatch(change::outdates)) {
                affected.add(id);
            } else if (!affected.contains(id)) {
                kept.add(said);
            }
        }
        after.stream().filter(said -> affected.contains(subject.apply(said))).forEach(kept::add);
        return kept;
    }

    private static <T> List<T> onlyIn(List<T> these, List<T> others) {
        Set<T> known = new HashSet<>(others);
        return these.stream().filter(one -> !known.contains(one)).toList();
    }
}
