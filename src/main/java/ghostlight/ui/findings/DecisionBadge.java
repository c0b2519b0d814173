package ghostlight.ui.findings;

import ghostlight.model.Decision;
import ghostlight.ui.shared.Widgets;
import javafx.scene.control.Label;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** What the person decided, as a shape, a word and a colour. It hides while there is no decision. */
final class DecisionBadge extends Label {
    private final FontIcon icon = new FontIcon();

    DecisionBadge() {
        setGraphic(icon);
        setMinWidth(USE_PREF_SIZE);
    }

    void show(Queue queue, @Nullable Decision decision) {
        Widgets.setShown(this, decision != null);
        if (decision == null) {
            return;
        }
        setText(queue.nameOf(decision.kind()));
        icon.setIconCode(
                switch (decision.kind()) {
                    case APPROVED -> Feather.CHECK;
                    case SETTLED -> Feather.CHECK_CIRCLE;
                    case REJECTED -> queue == Queue.QUESTIONS ? Feather.THUMBS_UP : Feather.X;
                    case SNOOZED -> Feather.CLOCK;
                });
        Widgets.asBadge(this, decision.kind() == Decision.Kind.APPROVED ? "tone-success" : "tone-neutral");
    }
}
