package ghostlight.ui.history;

import atlantafx.base.theme.Styles;
import ghostlight.i18n.Messages;
import ghostlight.language.Redactions;
import ghostlight.model.Memory;
import ghostlight.model.Transaction;
import ghostlight.ui.apply.WriteBacks;
import ghostlight.ui.diff.ChangeView;
import ghostlight.ui.history.HistoryModel.Entry;
import ghostlight.ui.shared.Latest;
import ghostlight.ui.shared.Names;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The edits of one write-back, with a way to take back all of them or any one. */
final class TransactionView extends VBox {
    private static final int PAGE = 25;

    private final Transaction transaction;
    private final @Nullable Memory first;
    private final WriteBacks writeBacks;
    private final Latest latest;
    private final Redactions secrets;
    private final VBox edits = Widgets.column();

    TransactionView(Transaction transaction, @Nullable Memory first, WriteBacks writeBacks, Shell shell) {
        this.first = first;
        this.transaction = transaction;
        this.writeBacks = writeBacks;
        latest = shell.latest();
        secrets = shell.store().secrets();
        getStyleClass().add("page");
        VBox title = new VBox(
                Widgets.label(HistoryModel.titleOf(transaction), "page-title"),
                Widgets.label(Names.moment(transaction.time()), "muted"));
        HBox header = Widgets.row(title, Widgets.spacer());
        if (transaction.undoable()) {
            Runnable undo = () -> writeBacks.undo(transaction, Set.of());
            header.getChildren()
                    .add(Widgets.withId(
                            "undo", Widgets.button(Messages.text("ui.history.undoAll"), Feather.ROTATE_CCW, undo)));
        }
        getChildren().addAll(header, edits, Widgets.paragraph(Messages.text("ui.history.promise"), "caption"));
        load(PAGE);
    }

    private void load(int most) {
        latest.run(progress -> HistoryModel.entries(transaction, first, most, secrets), entries -> {
            edits.getChildren().setAll(entries.stream().map(this::viewOf).toList());
            int left = transaction.edits().size() - entries.size();
            if (left > 0) {
                edits.getChildren().add(Widgets.link(Messages.text("ui.history.more", left), () -> load(most * 2)));
            }
        });
    }

    private ChangeView viewOf(Entry entry) {
        Memory memory = entry.edit().target();
        Label place = Widgets.label(memory.place().toString(), "caption");
        place.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        List<Node> header = new ArrayList<>(List.of(place, Widgets.spacer()));
        if (entry.undone()) {
            header.add(Widgets.label(Messages.text("ui.history.isUndone"), "badge"));
        } else if (transaction.undoes() == null) {
            String undo = Messages.text(entry.edit().retires() ? "ui.history.restore" : "ui.history.undo");
            header.add(Widgets.button(
                    undo,
                    Feather.ROTATE_CCW,
                    () -> writeBacks.undo(transaction, Set.of(memory.id())),
                    Styles.FLAT,
                    Styles.SMALL,
                    "undo-one"));
        }
        boolean keepsOldText = entry.edit().oldText() != null || entry.undone();
        if (!keepsOldText) {
            return new ChangeView(entry.change(), header.toArray(Node[]::new));
        }
        header.add(Widgets.button(
                Messages.text("ui.history.purge"),
                Feather.TRASH_2,
                () -> writeBacks.purge(memory),
                Styles.FLAT,
                Styles.SMALL,
                Styles.DANGER,
                "purge"));
        return new ChangeView(entry.change(), header.toArray(Node[]::new));
    }
}
