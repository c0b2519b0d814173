package ghostlight.ui.findings;

import ghostlight.i18n.Messages;
import ghostlight.model.Audit;
import ghostlight.ui.shared.EmptyState;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Target;
import ghostlight.ui.shared.Widgets;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.feather.Feather;

/** What the right-hand side says when it has no single finding to tell of. It never calls a store clean. */
final class InboxEmpty {
    private InboxEmpty() {}

    static Node of(Queue queue, InboxModel model, Shell shell) {
        if (!model.loaded.get()) {
            return new Region();
        }
        if (!model.rows.get().isEmpty()) {
            return state(Feather.MOUSE_POINTER, "ui.empty.select", Messages.text("ui.empty.selectHint"));
        }
        if (model.isNarrowed()) {
            return state(
                    Feather.FILTER,
                    "ui.empty.noMatch",
                    Messages.text("ui.empty.noMatchHint"),
                    Widgets.button(Messages.text("ui.inbox.showAll"), null, model::showAll));
        }
        if (model.showDecided.get()) {
            return state(Feather.INBOX, "ui.empty.noDecisions", Messages.text("ui.empty.noDecisionsHint"));
        }
        return queue == Queue.FINDINGS
                ? noFindings(model, shell)
                : state(Feather.HELP_CIRCLE, "ui.empty.noQuestions", Messages.text("ui.empty.noQuestionsHint"));
    }

    private static Node noFindings(InboxModel model, Shell shell) {
        Audit audit = shell.store().audit();
        String checked = Messages.text(
                audit.queries().isEmpty() ? "ui.empty.checkedStore" : "ui.empty.checkedBoth",
                audit.analysis().memories().size(),
                audit.queries().size());
        String titleKey = model.all.get().isEmpty() ? "ui.empty.noFindings" : "ui.empty.allDecided";
        long questions = Queue.QUESTIONS.waiting(shell.store());
        if (questions == 0) {
            return state(Feather.INBOX, titleKey, checked);
        }
        Runnable answer = () -> shell.navigator().showScreen(Target.QUESTIONS);
        return state(
                Feather.INBOX,
                titleKey,
                checked,
                Widgets.button(Messages.text("ui.empty.answer", questions), Feather.HELP_CIRCLE, answer));
    }

    private static Node state(Feather icon, String titleKey, String explanation, Node... actions) {
        return new EmptyState(icon, Messages.text(titleKey), explanation, actions);
    }
}
