package ghostlight.ui.diff;

import ghostlight.model.Edit;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A text before and after, already compared. {@code after} is null if the text goes away, and {@code before} is empty if it is new. */
public record Change(String before, @Nullable String after, WordDiff words) {
    public static Change of(String before, @Nullable String after) {
        return new Change(
                before,
                after,
                after == null || before.isEmpty()
                        ? new WordDiff(List.of(), List.of())
                        : WordDiff.between(before, after));
    }

    public static Change of(Edit edit) {
        return of(Objects.requireNonNullElse(edit.oldText(), ""), edit.newText());
    }

    /** What undoing the edit does. */
    public static Change undoing(Edit edit) {
        return of(Objects.requireNonNullElse(edit.newText(), ""), edit.oldText());
    }
}
