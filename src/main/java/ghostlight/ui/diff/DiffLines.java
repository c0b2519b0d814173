package ghostlight.ui.diff;

import ghostlight.i18n.Messages;
import ghostlight.model.Span;
import ghostlight.ui.shared.Widgets;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** The lines of a diff. Each has a sign as well as a colour, and removed words are struck through. */
public final class DiffLines {
    private DiffLines() {}

    public static HBox removed(String text, List<Span> marks) {
        return line("−", "ui.diff.before", new MarkedText(text, marks, "removed"), "removed-line");
    }

    static HBox added(String text, List<Span> marks) {
        return line("+", "ui.diff.after", new MarkedText(text, marks, "added"), "added-line");
    }

    static HBox unchanged(String text) {
        return line(" ", "ui.diff.unchanged", new MarkedText(text, List.of(), "unchanged", 200), "unchanged-line");
    }

    private static HBox line(String sign, String nameKey, MarkedText text, String style) {
        Label gutter = Widgets.label(sign, "diff-sign");
        gutter.setAccessibleText(Messages.text(nameKey));
        gutter.setMaxWidth(Region.USE_PREF_SIZE);
        return Widgets.styled(new HBox(gutter, Widgets.growing(text)), "diff-line", style);
    }
}
