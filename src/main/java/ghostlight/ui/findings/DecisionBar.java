package ghostlight.ui.findings;

import atlantafx.base.theme.Styles;
import ghostlight.i18n.Messages;
import ghostlight.model.Decision;
import ghostlight.model.Finding;
import ghostlight.ui.shared.Names;
import ghostlight.ui.shared.Widgets;
import java.time.Instant;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.FlowPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Approve, Edit, Reject and Snooze, each showing its key; or the decision that was made, and a way to take it back. */
final class DecisionBar extends FlowPane {
    /** All that decides how a bar looks. */
    record Offer(
            boolean single,
            boolean mendable,
            boolean editable,
            @Nullable Decision decision) {
        static Offer of(List<Finding> findings, @Nullable Decision decision, Review review) {
            boolean single = findings.size() == 1;
            return new Offer(
                    single,
                    findings.stream().anyMatch(finding -> finding.suggestion() != null),
                    single && review.canEdit(findings.get(0)),
                    decision);
        }
    }

    DecisionBar(Queue queue, Review review, Offer offer) {
        getStyleClass().add("decision-bar");
        Decision decision = offer.decision();
        boolean mendable = offer.mendable();
        if (decision != null && offer.single()) {
            addDecision(queue, decision);
        }
        if (decision == null && queue == Queue.QUESTIONS) {
            add("reject", queue.rejectName(), Feather.THUMBS_UP, queue.rejectKey(), review::reject);
            add("approve", queue.approveName(), Feather.ARCHIVE, queue.approveKey(), review::approve)
                    .setTooltip(new Tooltip(Messages.text("ui.decide.outdatedHint")));
        } else if (decision == null && mendable) {
            Widgets.styled(
                    add("approve", queue.approveName(), Feather.CHECK, queue.approveKey(), review::approve),
                    Styles.ACCENT);
        }
        if (offer.editable()) {
            add("edit", Messages.text("ui.decide.edit"), Feather.EDIT_2, KeyCode.E, review::edit);
        }
        if (decision != null) {
            add("take-back", Messages.text("ui.decide.takeBack"), Feather.ROTATE_CCW, KeyCode.Z, review::takeBack);
            return;
        }
        if (queue == Queue.FINDINGS) {
            add(
                            "reject",
                            mendable ? queue.rejectName() : Messages.text("ui.decide.dismiss"),
                            Feather.X,
                            queue.rejectKey(),
                            review::reject)
                    .setTooltip(new Tooltip(Messages.text("ui.decide.rejectHint")));
        }
        add("snooze", Messages.text("ui.decide.snooze"), Feather.CLOCK, KeyCode.S, review::snooze)
                .setTooltip(new Tooltip(Messages.text("ui.decide.snoozeHint")));
    }

    private void addDecision(Queue queue, Decision decision) {

        Instant until = decision.until();
        String note = until != null
                ? Messages.text("ui.decided.until", until)
                : decision.kind() == Decision.Kind.APPROVED
                        ? Messages.text("ui.decided.notWritten")
                        : Names.moment(decision.madeAt());
        getChildren().addAll(queue.tagOf(decision).badge(), Widgets.label(note, "caption"));
    }

    private Button add(String id, String name, Feather icon, KeyCode key, Runnable action) {
        Button button = Widgets.withId(id, Widgets.keyed(name, icon, key.getName(), action));
        getChildren().add(button);
        return button;
    }
}
