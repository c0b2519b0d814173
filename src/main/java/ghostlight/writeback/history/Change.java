package ghostlight.writeback.history;

import ghostlight.model.Edit;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An applied edit.
 *
 * @param action {@code REWRITE}, {@code RETIRE}, {@code ADD} or {@code REINSTATE}
 * @param newText null if the memory was retired
 * @param newId the id that the rewritten memory had afterwards
 * @param copiesLeft how many memories of its file had the old text afterwards; one more means that it is back
 */
public record Change(
        String action,
        StoredMemory memory,
        @Nullable String newText,
        @Nullable String newValue,
        @Nullable Instant asOf,
        @Nullable String replacedBy,
        @Nullable String newId,
        int copiesLeft) {
    public Change {
        Objects.requireNonNull(memory);
        action = Edit.Action.valueOf(action).name();
    }

    /** {@code newText} is as the store spells it, which may differ from the edit's. */
    public static Change of(Edit edit, @Nullable String newText, @Nullable String newId, int copiesLeft) {
        return new Change(
                edit.action().name(),
                StoredMemory.of(edit.target()),
                newText,
                edit.newValue(),
                edit.asOf(),
                edit.replacedBy(),
                newId,
                copiesLeft);
    }

    public String memoryId() {
        return memory.id();
    }

    public Edit.Action kind() {
        return Edit.Action.valueOf(action);
    }

    public boolean retires() {
        return kind() == Edit.Action.RETIRE;
    }

    public boolean adds() {
        return kind() == Edit.Action.ADD;
    }

    /** Whether the agent can no longer read words that it could before. */
    public boolean removesText() {
        return retires() || (kind() == Edit.Action.REWRITE && !memory.text().equals(newText));
    }

    public Edit toEdit() {
        return new Edit(kind(), memory.toMemory(), newText, newValue, asOf, replacedBy);
    }
}
