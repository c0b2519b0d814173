package ghostlight.ui.apply;

import atlantafx.base.theme.Styles;
import ghostlight.i18n.Messages;
import ghostlight.language.Redactions;
import ghostlight.model.ClashException;
import ghostlight.model.Edit;
import ghostlight.model.Suggestion;
import ghostlight.ui.diff.Change;
import ghostlight.ui.diff.ChangeView;
import ghostlight.ui.shared.Widgets;
import java.util.function.Consumer;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Two approved changes to one memory, for the person to keep one. */
final class ClashView extends VBox {
    /** {@code drop} gets the suggestion that was not kept. */
    ClashView(ClashException clash, Redactions secrets, Consumer<Suggestion> drop) {
        setId("clash");
        getStyleClass().addAll("column", "sheet-text", "wide");
        VBox sides = Widgets.column();
        for (int i = 0; i < 2; i++) {
            Edit edit = clash.sides().get(i).edit();
            Suggestion other = clash.sides().get(1 - i).suggestion();
            sides.getChildren()
                    .add(new ChangeView(
                            Change.of(edit, secrets),
                            Widgets.label(edit.target().place().toString(), "caption"),
                            Widgets.spacer(),
                            Widgets.button(
                                    Messages.text("ui.clash.keep"),
                                    Feather.CHECK,
                                    () -> drop.accept(other),
                                    Styles.SMALL,
                                    "keep-side")));
        }
        getChildren().addAll(Widgets.paragraph(Messages.text("ui.clash.text")), sides);
    }
}
