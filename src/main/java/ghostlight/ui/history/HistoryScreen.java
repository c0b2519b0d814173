package ghostlight.ui.history;

import ghostlight.i18n.Messages;
import ghostlight.model.Transaction;
import ghostlight.ui.apply.WriteBacks;
import ghostlight.ui.shared.EmptyState;
import ghostlight.ui.shared.LiveStore;
import ghostlight.ui.shared.Screen;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Target;
import ghostlight.ui.shared.Widgets;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** Every write-back, and the way back from each. */
public final class HistoryScreen implements Screen {
    private static final double LIST_SHARE = 0.33;

    private final LiveStore store;
    private final WriteBacks writeBacks;
    private final Shell shell;
    private @Nullable Node node;

    public HistoryScreen(LiveStore store, WriteBacks writeBacks, Shell shell) {
        this.store = store;
        this.writeBacks = writeBacks;
        this.shell = shell;
    }

    @Override
    public String id() {
        return Target.HISTORY;
    }

    @Override
    public String title() {
        return Messages.text("ui.screen.history");
    }

    @Override
    public Ikon icon() {
        return Feather.CLOCK;
    }

    @Override
    public Node node() {
        if (node == null) {
            node = build(new HistoryModel(shell));
        }
        return node;
    }

    private Node build(HistoryModel model) {
        ListView<Transaction> list = Widgets.withId("transactions", new ListView<>());
        list.setAccessibleText(title());
        list.setCellFactory(view -> new TransactionCell());
        ScrollPane detail = Widgets.scrolling(new Region());
        detail.disableProperty().bind(store.writingProperty());
        SplitPane split = Widgets.withId("history-split", new SplitPane(list, detail));
        split.setDividerPositions(LIST_SHARE);
        EmptyState empty =
                new EmptyState(icon(), Messages.text("ui.history.empty"), Messages.text("ui.history.emptyHint"));
        model.transactions.subscribe(transactions -> {
            list.getItems().setAll(transactions);
            list.getSelectionModel().select(model.selected.get());
            split.setVisible(!transactions.isEmpty());
            empty.setVisible(transactions.isEmpty());
        });
        model.selected.subscribe(selected -> {
            list.getSelectionModel().select(selected);
            detail.setContent(selected == null ? null : new TransactionView(selected, writeBacks, shell));
        });
        list.getSelectionModel().selectedItemProperty().subscribe((old, chosen) -> {
            if (chosen != null) {
                model.selected.set(chosen);
            }
        });
        return new StackPane(split, empty);
    }
}
