package ghostlight.writeback.history;

import ghostlight.model.Edit;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An applied edit.
 *
 * @param newText null if the memory was retired
 * @param newId the id that the rewritten memory had afterwards
 * @param copiesLeft how many memories of its file had the old text afterwards; one more means that it is back
 */
public record Change(
        StoredMemory memory,
        @Nullable String newText,
        @Nullable String newValue,
        @Nullable Instant asOf,
        @Nullable String replacedBy,
        @Nullable String newId,
        int copiesLeft) {
    public Change {
        Objects.requireNonNull(memory);
    }

    public String memoryId() {
        return memory.id();
    }

    public boolean retires() {
        return newText == null;
    }

    /** False if only its date or value changed. */
    public boolean removesText() {
        return !memory.text().equals(newText);
    }

    Edit toEdit() {
        return new Edit(memory.toMemory(), newText, newValue, asOf, replacedBy);
    }
}
