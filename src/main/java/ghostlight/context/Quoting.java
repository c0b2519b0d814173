package ghostlight.context;

import ghostlight.language.Masking;
import ghostlight.model.Dated;
import ghostlight.model.EvidencePack.Item;
import ghostlight.model.EvidencePack.Label;
import ghostlight.model.Excerpts;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Standing;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How a memory is quoted in a prompt: its words, its date and its source. */
final class Quoting {
    private static final int LONGEST_NOTE = 500;

    private Quoting() {}

    /** A commit can be far newer than its lines, and an old fact must never get a fresh date. */
    static @Nullable Instant dateOf(@Nullable Dated time) {
        return time == null || time.basis() == Dated.Basis.GIT ? null : time.instant();
    }

    static Item itemOf(Memory memory, Label label) {
        return new Item(memory, label, dateOf(memory.time()), sourceOf(memory));
    }

    /** For the settled form. A diary's line keeps its day, as it may have held on that day alone. */
    static Message asNote(Memory memory) {
        String text = Excerpts.shorten(Masking.of(memory), LONGEST_NOTE);
        Instant time = memory.standing() == Standing.DIARY ? dateOf(memory.time()) : null;
        return time == null
                ? Message.of("context.settled.note", text)
                : Message.of("context.settled.noted", time, text);
    }

    static String sourceOf(Memory memory) {
        return Objects.requireNonNullElse(
                memory.declared().source(), memory.place().toString());
    }
}
