package ghostlight.ui.diff;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import ghostlight.i18n.Messages;
import ghostlight.language.Redaction;
import ghostlight.language.Secrets;
import ghostlight.model.FileDiff;
import ghostlight.model.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A line of a long diff, with its secrets already hidden. {@code number} is its place in the file as it stands, or 0. */
public record PatchLine(Kind kind, int number, String text, List<Span> marks) {
    public enum Kind {
        HEADING,
        GAP,
        UNCHANGED,
        REMOVED,
        ADDED
    }

    /** The changed lines of each file, with one line on either side. */
    public static List<PatchLine> of(List<FileDiff> files, Redaction secrets) {
        List<PatchLine> patch = new ArrayList<>();
        for (FileDiff file : files) {
            patch.add(heading(file.after() == null ? Messages.text("ui.diff.fileRemoved", file.file()) : file.file()));
            addFile(patch, file.before(), Objects.requireNonNullElse(file.after(), ""), secrets);
        }
        return patch;
    }

    public static List<PatchLine> of(Change change) {
        List<PatchLine> lines = new ArrayList<>();
        if (!change.before().isEmpty()) {
            lines.add(new PatchLine(
                    Kind.REMOVED, 0, change.before(), change.words().removed()));
        }
        if (change.after() != null) {
            lines.add(
                    new PatchLine(Kind.ADDED, 0, change.after(), change.words().added()));
        }
        return lines;
    }

    public static PatchLine heading(String text) {
        return plain(Kind.HEADING, 0, text);
    }

    // Whole files are masked, as a secret can span lines; the real lines are compared, as masks look alike.
    private static void addFile(List<PatchLine> patch, String before, String after, Redaction secrets) {
        List<String> old = maskedLines(before, secrets);
        List<String> fresh = maskedLines(after, secrets);
        List<AbstractDelta<String>> deltas =
                DiffUtils.diff(before.lines().toList(), after.lines().toList()).getDeltas();
        int shown = 0;
        for (int i = 0; i < deltas.size(); i++) {
            AbstractDelta<String> delta = deltas.get(i);
            int start = delta.getSource().getPosition();
            int end = start + delta.getSource().size();
            if (i > 0 && start - 1 > shown) {
                patch.add(plain(Kind.GAP, 0, "⋯"));
            }
            if (start > shown) {
                patch.add(plain(Kind.UNCHANGED, start, old.get(start - 1)));
            }
            int target = delta.getTarget().getPosition();
            patch.addAll(Hunk.linesOf(
                    old.subList(start, end),
                    fresh.subList(target, target + delta.getTarget().size()),
                    start + 1));
            shown = end;
            int next = i + 1 < deltas.size() ? deltas.get(i + 1).getSource().getPosition() : old.size();
            if (end < next) {
                patch.add(plain(Kind.UNCHANGED, end + 1, old.get(shown++)));
            }
        }
    }

    private static List<String> maskedLines(String text, Redaction secrets) {
        return secrets.apply(Secrets.mask(text)).lines().toList();
    }

    private static PatchLine plain(Kind kind, int number, String text) {
        return new PatchLine(kind, number, text, List.of());
    }
}
