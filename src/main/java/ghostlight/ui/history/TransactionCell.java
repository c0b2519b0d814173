package ghostlight.ui.history;

import ghostlight.model.Transaction;
import ghostlight.ui.shared.Names;
import ghostlight.ui.shared.Widgets;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** One write-back in the list. */
final class TransactionCell extends ListCell<Transaction> {
    private final FontIcon icon = new FontIcon();
    private final Label title = Widgets.label("", "strong");
    private final Label state = Widgets.label("", "badge");
    private final Label time = Widgets.label("", "caption");
    private final HBox row = Widgets.styled(
            Widgets.row(icon, Widgets.styled(new VBox(title, time), "history-words"), Widgets.spacer(), state),
            "history-row");

    TransactionCell() {
        setPrefWidth(0);
    }

    @Override
    protected void updateItem(@Nullable Transaction transaction, boolean empty) {
        super.updateItem(transaction, empty);
        setGraphic(transaction == null ? null : row);
        if (transaction != null) {
            icon.setIconCode(transaction.undoes() == null ? Feather.SAVE : Feather.ROTATE_CCW);
            title.setText(HistoryModel.titleOf(transaction));
            time.setText(Names.moment(transaction.time()));
            state.setText(HistoryModel.stateOf(transaction));
            Widgets.setShown(state, !state.getText().isEmpty());
            setAccessibleText(String.join(", ", title.getText(), time.getText(), state.getText()));
        }
    }
}
