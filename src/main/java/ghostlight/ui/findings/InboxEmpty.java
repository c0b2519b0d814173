package ghostlight.ui.findings;

import atlantafx.base.theme.Styles;
import ghostlight.i18n.Messages;
import ghostlight.model.Audit;
import ghostlight.ui.apply.WriteBacks;
import ghostlight.ui.shared.EmptyState;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Target;
import ghostlight.ui.shared.Widgets;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.feather.Feather;

/** What the right-hand side says when it has no single finding to tell of. It never calls a store clean. */
final class InboxEmpty {
    private InboxEmpty() {}

    static Node of(Queue queue, InboxModel model, WriteBacks writeBacks, Shell shell) {
        if (!model.isLoaded()) {
            return new Region();
        }
        if (!model.listed.get().rows().isEmpty()) {
            return state(Feather.MOUSE_POINTER, "ui.empty.select", Messages.text("ui.empty.selectHint"));
        }
        if (model.isNarrowed()) {
            return state(
                    Feather.FILTER,
                    "screen.noMatch",
                    Messages.text("ui.empty.noMatchHint"),
                    Widgets.button(Messages.text("screen.showAll"), null, model::showAll));
        }
        if (model.showDecided.get()) {
            return state(Feather.INBOX, "ui.empty.noDecisions", Messages.text("ui.empty.noDecisionsHint"));
        }
        Node[] onward = nextSteps(queue, writeBacks, shell);
        return queue == Queue.FINDINGS
                ? state(
                        Feather.INBOX,
                        model.hasAny() ? "ui.empty.allDecided" : "ui.empty.noFindings",
                        checked(shell.store().audit()),
                        onward)
                : state(Feather.HELP_CIRCLE, "ui.empty.noQuestions", Messages.text("ui.empty.noQuestionsHint"), onward);
    }

    static String checked(Audit audit) {
        return Messages.text(
                audit.queries().isEmpty() ? "ui.empty.checkedStore" : "ui.empty.checkedBoth",
                audit.memoriesChecked(),
                audit.queries().size());
    }

    private static Node[] nextSteps(Queue queue, WriteBacks writeBacks, Shell shell) {
        List<Node> steps = new ArrayList<>();
        if (writeBacks.anyApproved()) {
            Button apply = Widgets.button(
                    Messages.text("ui.empty.apply"), Feather.SAVE, writeBacks::previewAndApply, Styles.ACCENT);
            apply.disableProperty().bind(writeBacks.canApply().not());
            steps.add(apply);
        }
        long questions = queue == Queue.FINDINGS
                ? Queue.QUESTIONS.waiting(shell.store().audit(), shell.store().decisions())
                : 0;
        steps.add(
                questions > 0
                        ? Widgets.button(
                                Messages.text("ui.empty.answer", questions),
                                Feather.HELP_CIRCLE,
                                () -> shell.navigator().showScreen(Target.QUESTIONS))
                        : Widgets.button(
                                Messages.text("ui.empty.spotCheck"),
                                Feather.CROSSHAIR,
                                () -> shell.navigator().showScreen(Target.SPOT_CHECK)));
        return steps.toArray(Node[]::new);
    }

    private static Node state(Feather icon, String titleKey, String explanation, Node... actions) {
        return new EmptyState(icon, Messages.text(titleKey), explanation, actions);
    }
}
