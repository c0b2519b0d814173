package ghostlight.ui.findings;

import ghostlight.i18n.Messages;
import ghostlight.ui.apply.WriteBacks;
import ghostlight.ui.shared.Command;
import ghostlight.ui.shared.LiveStore;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Target;
import ghostlight.ui.shared.Theme;
import ghostlight.ui.shared.Widgets;
import ghostlight.ui.since.SinceBar;
import java.util.List;
import java.util.Set;
import javafx.event.ActionEvent;
import javafx.scene.control.SplitPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;

/** A ranked list on the left, and the story of the selected row on the right. */
final class InboxView extends SplitPane {
    private static final double LIST_SHARE = 0.33;

    private final Queue queue;
    private final InboxModel model;
    private final Review review;
    private final InboxHeader header;
    private final InboxList list;

    InboxView(Queue queue, LiveStore store, WriteBacks writeBacks, Shell shell) {
        this.queue = queue;
        model = new InboxModel(queue, shell);
        review = new Review(model, store, shell);
        header = new InboxHeader(model, shell.store());
        list = new InboxList(queue, model, shell.store());
        VBox left = Widgets.styled(new VBox(header, Widgets.growing(list)), "inbox-side");
        if (queue == Queue.FINDINGS) {
            left.getChildren().add(1, new SinceBar(shell));
        }
        DetailPane detail = new DetailPane(queue, model, review, writeBacks, shell);
        setId(queue.screen() + "-split");
        getItems().addAll(left, detail);
        setDividerPositions(LIST_SHARE);
        getStylesheets().add(Theme.stylesheet("findings"));
        header.search().addEventFilter(KeyEvent.KEY_PRESSED, this::leaveSearch);
        // A button that is replaced would otherwise hand the keyboard to whatever comes next in the window.
        detail.addEventFilter(ActionEvent.ACTION, event -> focus());
        review.rewording.subscribe((old, now) -> focus());
    }

    void reveal(Target target) {
        if (target instanceof Target.OneFinding one) {
            model.reveal(finding -> finding.id().equals(one.finding().id()));
        } else if (target instanceof Target.SomeFindings some) {
            model.showOnly(some.filter());
        }
        focus();
    }

    void focusSearch() {
        header.search().requestFocus();
    }

    List<Command> commands() {
        return List.of(
                command(Messages.text("ui.decide.next"), KeyCode.J, () -> model.step(1)),
                command(Messages.text("ui.decide.previous"), KeyCode.K, () -> model.step(-1)),
                command(queue.approveName(), queue.approveKey(), review::approve),
                command(Messages.text("ui.decide.edit"), KeyCode.E, review::edit),
                command(queue.rejectName(), queue.rejectKey(), review::reject),
                command(Messages.text("ui.decide.snooze"), KeyCode.S, review::snooze),
                command(Messages.text("ui.decide.takeBack"), KeyCode.Z, review::takeBack));
    }

    private Command command(String name, KeyCode key, Runnable action) {
        Runnable fromTheList = () -> {
            focus();
            action.run();
        };
        return Command.of(name, fromTheList).on(key.getName()).when(review.rewording.isNull());
    }

    private void focus() {
        list.requestFocus();
    }

    private void leaveSearch(KeyEvent event) {
        if (Set.of(KeyCode.DOWN, KeyCode.ENTER, KeyCode.ESCAPE).contains(event.getCode())) {
            event.consume();
            focus();
        }
    }
}
