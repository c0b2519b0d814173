package ghostlight.cli;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import ghostlight.language.Masking;
import ghostlight.language.Redaction;
import ghostlight.language.Secrets;
import ghostlight.model.Edit;
import ghostlight.model.FileDiff;
import ghostlight.model.Memory;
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
                .map(edit -> heading(edit) + lines(edit.target(), edit.newText(), edit.oldText()))
                .collect(Collectors.joining("\n"));
    }

    static String linesOf(Edit edit) {
        return lines(edit.target(), edit.oldText(), edit.newText());
    }

    static String of(FileDiff file, Redaction secrets) {
        List<String> before = secrets.apply(Secrets.mask(file.before())).lines().toList();
        List<String> after = file.after() == null
                ? List.of()
                : secrets.apply(Secrets.mask(file.after())).lines().toList();
        return String.join(
                "\n",
                UnifiedDiffUtils.generateUnifiedDiff(
                        file.file(),
                        file.after() == null ? "/dev/null" : file.file(),
                        before,
                        DiffUtils.diff(before, after),
                        CONTEXT_LINES));
    }

    static @Nullable String masked(Memory memory, @Nullable String wording) {
        return wording == null ? null : Masking.of(memory, wording);
    }

    private static String heading(Edit edit) {
        return "@@ " + edit.target().place() + "\n";
    }

    private static String lines(Memory memory, @Nullable String removed, @Nullable String added) {
        return Stream.concat(marked("- ", masked(memory, removed)), marked("+ ", masked(memory, added)))
                .collect(Collectors.joining("\n"));
    }

    private static Stream<String> marked(String mark, @Nullable String text) {
        return text == null ? Stream.empty() : text.lines().map(line -> mark + line);
    }
}
