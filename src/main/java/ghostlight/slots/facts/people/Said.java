package ghostlight.slots.facts.people;

import ghostlight.language.Scripts;
import ghostlight.model.Claim;
import ghostlight.model.Dated;
import ghostlight.model.Memory;
import ghostlight.model.SlotKey;
import ghostlight.model.Span;
import ghostlight.model.Standing;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;

/** A statement, in its memory and with its person known. */
public record Said<T extends Remark>(Memory memory, Person person, T what) {
    /** Undated statements first, then by time; of those made together, words of change come last. */
    public static <T extends Remark> Comparator<Said<T>> oldestFirst() {
        return Comparator.<Said<T>, Instant>comparing(Said::instant)
                .thenComparing(said -> !said.retired())
                .thenComparing(said -> said.what().changes());
    }

    /** A slot of this statement's person, with a name that is taken from its words. */
    public SlotKey slot(String key, String name) {
        return slot(key, name, List.of(name));
    }

    public SlotKey slot(String key, String name, List<String> cues) {
        return person.slot(key, name, cues, Scripts.hasHan(memory.text()));
    }

    /** A claim whose value is not one that another could be put in place of. */
    public Claim claim(Span clause, SlotKey slot, String value) {
        return new Claim(memory.id(), clause, slot, value, null, memory.time());
    }

    /** A claim that a value no longer holds. */
    public Claim ending(Span clause, SlotKey slot, String value) {
        return new Claim(memory.id(), clause, slot, value, null, null, true, memory.time());
    }

    private Instant instant() {
        Dated time = memory.time();
        return time == null ? Instant.MIN : time.instant();
    }

    public boolean retired() {
        return memory.standing() == Standing.RETIRED;
    }

    public boolean sharesMemoryWith(Said<?> other) {
        return memory.id().equals(other.memory.id());
    }

    /** Whether there is evidence that this came after a statement that sorts before it. */
    public boolean follows(Said<?> older) {
        if (sharesMemoryWith(older) || (retired() && !older.retired())) {
            return false;
        }
        if (older.retired()) {
            return true;
        }
        Dated time = memory.time();
        Dated olderTime = older.memory.time();
        if (time == null || olderTime == null || time.instant().equals(olderTime.instant())) {
            return what.changes();
        }
        // A bulk commit makes old lines look new, so it does not outweigh words of change.
        boolean onlyCommitted = time.basis() == Dated.Basis.GIT && older.what.changes() && !what.changes();
        return time.instant().isAfter(olderTime.instant()) && !onlyCommitted;
    }
}
