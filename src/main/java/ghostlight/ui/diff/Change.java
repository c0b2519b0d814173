package ghostlight.ui.diff;

import ghostlight.model.Edit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A text before and after, already compared. {@code after} is null if the text goes away. */
public record Change(String before, @Nullable String after, WordDiff words) {
    public static Change of(String before, @Nullable String after) {
        return new Change(
                before, after, after == null ? new WordDiff(List.of(), List.of()) : WordDiff.between(before, after));
    }

    public static Change of(Edit edit) {
        return of(edit.target().text(), edit.newText());
    }
}
