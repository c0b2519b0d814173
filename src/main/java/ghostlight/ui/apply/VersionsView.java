package ghostlight.ui.apply;

import ghostlight.i18n.Messages;
import ghostlight.model.ConflictException;
import ghostlight.ui.diff.Change;
import ghostlight.ui.diff.ChangeView;
import ghostlight.ui.shared.Failures;
import ghostlight.ui.shared.Widgets;
import java.util.function.UnaryOperator;
import javafx.scene.layout.VBox;

/** Each memory that the agent changed, as it was reviewed and as it stands now. */
final class VersionsView extends VBox {
    private static final int MOST = 20;

    VersionsView(ConflictException conflict) {
        setId("versions");
        getStyleClass().addAll("column", "sheet-text", "wide");
        VBox versions = Widgets.column();
        conflict.versions().stream()
                .limit(MOST)
                .forEach(both -> versions.getChildren()
                        .add(new ChangeView(
                                Change.of(both.reviewed(), both.now(), UnaryOperator.identity()),
                                Widgets.label(
                                        Messages.text(both.now() == null ? "ui.changed.gone" : "ui.changed.legend"),
                                        "section-title"),
                                Widgets.spacer(),
                                Widgets.label(both.place().toString(), "caption"))));
        getChildren().addAll(Widgets.paragraph(Failures.explain(conflict)), versions);
    }
}
