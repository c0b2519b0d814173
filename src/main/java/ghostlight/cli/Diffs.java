package ghostlight.cli;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import ghostlight.language.Secrets;
import ghostlight.model.Edit;
import ghostlight.model.FileDiff;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Edits and file changes as diffs, with secrets masked. */
final class Diffs {
    private static final int CONTEXT_LINES = 2;

    private Diffs() {}

    static String of(List<Edit> edits) {
        return edits.stream().map(edit -> heading(edit) + linesOf(edit)).collect(Collectors.joining("\n"));
    }

    static String ofUndoing(List<Edit> edits) {
        return edits.stream()
                .map(edit -> heading(edit) + lines(edit.newText(), edit.oldText()))
                .collect(Collectors.joining("\n"));
    }

    static String linesOf(Edit edit) {
        return lines(edit.oldText(), edit.newText());
    }

    static String of(FileDiff file) {
        List<String> before = Secrets.mask(file.before()).lines().toList();
        List<String> after = file.after() == null
                ? List.of()
                : Secrets.mask(file.after()).lines().toList();
        return String.join(
                "\n",
                UnifiedDiffUtils.generateUnifiedDiff(
                        file.file(),
                        file.after() == null ? "/dev/null" : file.file(),
                        before,
                        DiffUtils.diff(before, after),
                        CONTEXT_LINES));
    }

    private static String heading(Edit edit) {
        return "@@ " + edit.target().place() + "\n";
    }

    private static String lines(@Nullable String removed, @Nullable String added) {
        return Stream.concat(marked("- ", removed), marked("+ ", added)).collect(Collectors.joining("\n"));
    }

    private static Stream<String> marked(String mark, @Nullable String text) {
        return text == null ? Stream.empty() : Secrets.mask(text).lines().map(line -> mark + line);
    }
}
