package ghostlight.ui.history;

import ghostlight.i18n.Messages;
import ghostlight.model.Memory;
import ghostlight.model.Transaction;
import ghostlight.ui.apply.WriteBacks;
import ghostlight.ui.shared.EmptyState;
import ghostlight.ui.shared.LiveStore;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Widgets;
import java.util.List;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;

/** The list of write-backs, beside the selected one's edits. */
final class HistoryView extends StackPane {
    private static final double LIST_SHARE = 0.33;

    private final HistoryModel model;

    HistoryView(LiveStore store, WriteBacks writeBacks, Shell shell) {
        model = new HistoryModel(shell);
        ListView<Transaction> list = Widgets.withId("transactions", new ListView<>());
        list.setAccessibleText(Messages.text("ui.screen.history"));
        list.setCellFactory(view -> new TransactionCell());
        ScrollPane detail = Widgets.scrolling(new Region());
        detail.disableProperty().bind(store.writingProperty());
        SplitPane split = Widgets.withId("history-split", new SplitPane(list, detail));
        split.setDividerPositions(LIST_SHARE);
        EmptyState empty =
                new EmptyState(Feather.CLOCK, Messages.text("ui.history.empty"), Messages.text("ui.history.emptyHint"));
        empty.visibleProperty().bind(model.loaded.and(model.transactions.isEqualTo(List.of())));
        split.visibleProperty().bind(empty.visibleProperty().not());
        getChildren().addAll(split, empty);

        model.transactions.subscribe(transactions -> {
            list.getItems().setAll(transactions);
            list.getSelectionModel().select(model.selected.get());
        });
        Runnable showSelected = () -> {
            Transaction selected = model.selected.get();
            list.getSelectionModel().select(selected);
            detail.setContent(
                    selected == null ? null : new TransactionView(selected, model.sought.get(), writeBacks, shell));
        };
        model.selected.subscribe(selected -> showSelected.run());
        model.sought.subscribe((old, now) -> showSelected.run());
        list.getSelectionModel().selectedItemProperty().subscribe((old, chosen) -> {
            if (chosen != null) {
                model.selected.set(chosen);
            }
        });
    }

    void reveal(Memory memory) {
        model.reveal(memory);
    }
}
