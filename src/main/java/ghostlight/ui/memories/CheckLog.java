package ghostlight.ui.memories;

import ghostlight.drawing.Words;
import ghostlight.i18n.Messages;
import ghostlight.model.Check;
import ghostlight.ui.lists.CheckWords;
import ghostlight.ui.shared.Names;
import ghostlight.ui.shared.Widgets;
import java.util.List;
import java.util.function.UnaryOperator;
import javafx.scene.layout.VBox;

/** A memory's reconsolidation log, latest first: each verdict with the context in which it was reached. */
final class CheckLog extends VBox {
    private static final int MOST_ENTRIES = 50;

    CheckLog(List<Check> checks, UnaryOperator<String> mask) {
        setId("memory-log");
        getStyleClass().addAll("column", "sheet-text");
        for (int i = checks.size() - 1; i >= Math.max(0, checks.size() - MOST_ENTRIES); i--) {
            Check check = checks.get(i);
            VBox entry = Widgets.styled(
                    Widgets.column(Widgets.row(
                            CheckWords.verdictOf(check).badge(),
                            Widgets.label(Names.day(check.time()) + " · " + CheckWords.sourceOf(check), "caption"))),
                    "panel");
            if (!check.context().isBlank()) {
                entry.getChildren().add(Widgets.paragraph(Words.line(mask.apply(check.context()))));
            }
            String newText = check.newText();
            if (newText != null) {
                entry.getChildren()
                        .add(Widgets.paragraph(
                                Messages.text("report.fix.rewrite", Words.line(mask.apply(newText))), "muted"));
            }
            getChildren().add(entry);
        }
        if (checks.size() > MOST_ENTRIES) {
            getChildren()
                    .add(Widgets.label(Messages.text("picture.crowd.more", checks.size() - MOST_ENTRIES), "caption"));
        }
    }
}
