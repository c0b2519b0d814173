package ghostlight.ui.slots;

import ghostlight.drawing.Part;
import ghostlight.drawing.SlotValue;
import ghostlight.drawing.chain.Arrow;
import ghostlight.drawing.timeline.Tick;
import ghostlight.i18n.Messages;
import ghostlight.model.Analysis;
import ghostlight.model.Excerpts;
import ghostlight.model.Memory;
import ghostlight.ui.canvas.PartActions;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import org.jspecify.annotations.Nullable;

/** What can be done with the value, arrow or query that is selected in the pictures. */
final class PartBar extends FlowPane {
    private final Corrector corrector;
    private final Shell shell;

    PartBar(ObservableValue<@Nullable Part> selected, Corrector corrector, Shell shell) {
        this.corrector = corrector;
        this.shell = shell;
        setMinHeight(USE_PREF_SIZE);
        getStyleClass().addAll("foot", "part-bar");
        selected.subscribe(part -> getChildren().setAll(nodesFor(part)));
    }

    private List<Node> nodesFor(@Nullable Part part) {
        if (part instanceof SlotValue value) {
            return forValue(value);
        }
        if (part instanceof Arrow arrow) {
            return forArrow(arrow);
        }
        if (part instanceof Tick tick) {
            return List.of(
                    name(tick.words()),
                    button("part-open", "screen.openConversation", () -> new PartActions(shell).open(tick)));
        }
        return List.of(Widgets.label(Messages.text("screen.slots.hint"), "caption"));
    }

    private List<Node> forValue(SlotValue value) {
        Analysis analysis = shell.store().audit().analysis();
        Optional<Memory> memory = analysis.findMemory(value.memoryId(analysis));
        Button split = button("part-split", "screen.correct.split", () -> corrector.split(value));
        split.setDisable(value.memoryIds().containsAll(value.slot().memoryIds()));
        return List.of(
                name(value.label()),
                button("part-open", "screen.openMemory", () -> new PartActions(shell).open(value)),
                button("part-replaced-by", "screen.correct.replacedBy", () -> corrector.linkToNewer(value)),
                button("part-replaces", "screen.correct.replaces", () -> memory.ifPresent(corrector::linkToOlder)),
                split);
    }

    private List<Node> forArrow(Arrow arrow) {
        List<Node> nodes = new ArrayList<>(List.of(Widgets.label(arrow.origin(), "strong")));
        if (arrow.supersedes()) {
            nodes.add(button("part-reverse", "screen.correct.reverse", () -> corrector.settle(arrow, arrow.from())));
        } else {
            for (SlotValue newer : List.of(arrow.from(), arrow.to())) {
                String words = Messages.text("screen.correct.isNewer", Excerpts.shorten(newer.label(), 16));
                nodes.add(
                        Widgets.styled(Widgets.button(words, null, () -> corrector.settle(arrow, newer)), "is-newer"));
            }
        }
        nodes.add(button("part-unlink", "screen.correct.unlink", () -> corrector.unlink(arrow)));
        Label reason = Widgets.paragraph(arrow.reason(), "caption");
        reason.prefWidthProperty().bind(widthProperty().multiply(0.9));
        nodes.add(0, reason);
        return nodes;
    }

    private static Label name(String words) {
        return Widgets.label(words, "strong", "part-name");
    }

    private static Button button(String id, String key, Runnable action) {
        return Widgets.withId(id, Widgets.button(Messages.text(key), null, action));
    }
}
