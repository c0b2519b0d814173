package ghostlight.context;

import ghostlight.language.Masking;
import ghostlight.model.Dated;
import ghostlight.model.EvidencePack.Item;
import ghostlight.model.EvidencePack.Label;
import ghostlight.model.Excerpts;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Period;
import ghostlight.model.Slot;
import ghostlight.model.Standing;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Which of a slot's periods held at a time, and where they come from. */
final class Stays {
    private static final int LONGEST_NOTE = 500;

    private Stays() {}

    /** At a past time, a value that nothing dates holds only if no dated one does. */
    static List<Period> holdingAt(Slot slot, @Nullable Instant time) {
        if (time == null) {
            return slot.periods().stream().filter(period -> !period.replaced()).toList();
        }
        List<Period> possible = slot.periods().stream()
                .filter(period -> period.from() == null || !period.from().isAfter(time))
                .filter(period -> !period.replaced()
                        || (period.until() != null && period.until().isAfter(time)))
                .toList();
        // Until a value is replaced, an undated successor has not begun.
        Optional<Period> stillToBeReplaced =
                possible.stream().filter(Period::replaced).findFirst();
        return possible.stream()
                .filter(period -> period.from() != null
                        || stillToBeReplaced.map(period::equals).orElse(true))
                .toList();
    }

    /** A commit can be far newer than its lines, and an old fact must never get a fresh date. */
    static @Nullable Instant shown(@Nullable Dated time) {
        return time == null || time.basis() == Dated.Basis.GIT ? null : time.instant();
    }

    static Item itemOf(Memory memory, Label label) {
        return new Item(memory, label, shown(memory.time()), sourceOf(memory));
    }

    /** For the settled form. A diary's line keeps its day, as it may have held on that day alone. */
    static Message asNote(Memory memory) {
        String text = Excerpts.shorten(Masking.of(memory), LONGEST_NOTE);
        Instant time = memory.standing() == Standing.DIARY ? shown(memory.time()) : null;
        return time == null
                ? Message.of("context.settled.note", text)
                : Message.of("context.settled.noted", time, text);
    }

    static String sourceOf(Memory memory) {
        return Objects.requireNonNullElse(
                memory.declared().source(), memory.place().toString());
    }
}
