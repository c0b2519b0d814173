package ghostlight.ui.spotcheck;

import atlantafx.base.theme.Styles;
import ghostlight.drawing.Words;
import ghostlight.i18n.Messages;
import ghostlight.model.Memory;
import ghostlight.model.Suggestion;
import ghostlight.ui.diff.Quote;
import ghostlight.ui.lists.Wording;
import ghostlight.ui.shared.EmptyState;
import ghostlight.ui.shared.Names;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Widgets;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** One memory at a time, with one key for each verdict, above the estimate so far. */
final class SpotCheckView extends VBox {
    private static final int ROOM = 700;

    private final SpotCheck model;
    private final Shell shell;
    private final Map<KeyCode, Button> keys = new EnumMap<>(KeyCode.class);
    private final VBox card = Widgets.withId("spot-card", Widgets.styled(new VBox(), "column", "panel", "spot-card"));

    SpotCheckView(SpotCheck model, Shell shell) {
        this.model = model;
        this.shell = shell;
        getStyleClass().add("spot-check");
        Button start = Widgets.button(
                Messages.text("screen.spot.start", SpotCheck.ROUND), Feather.SHUFFLE, model::start, Styles.ACCENT);
        Node intro = new EmptyState(
                Feather.CROSSHAIR,
                Messages.text("screen.spot.question"),
                Messages.text("screen.spot.intro"),
                Widgets.withId("spot-start", start));
        Node round = Widgets.column(card, verdictButtons(), otherButtons());
        card.setFocusTraversable(true);
        round.addEventHandler(KeyEvent.KEY_PRESSED, this::press);
        getChildren().addAll(Widgets.growing(intro), round, new EstimateView(model.estimate));
        model.current.subscribe(memory -> {
            Widgets.setShown(intro, memory == null);
            Widgets.setShown(round, memory != null);
            if (memory != null) {
                show(memory);
            }
            (memory == null ? start : card).requestFocus();
        });
    }

    private void show(Memory memory) {

        Label progress = Widgets.withId("spot-progress", Widgets.label(model.progress(), "caption", "strong"));
        progress.setMinWidth(USE_PREF_SIZE);
        Node text = Widgets.withId(
                "spot-text", new Quote(memory, shell.store().secrets(), List.of(), "memory-words", ROOM));
        card.getChildren()
                .setAll(
                        Widgets.row(
                                Widgets.label(Words.subject(memory), "caption", "path"), Widgets.spacer(), progress),
                        Widgets.growing(text),
                        Widgets.label(
                                Words.line(memory.place().toString()) + " · " + Names.dayOf(memory),
                                "caption",
                                "path"));
        card.setAccessibleText(progress.getText() + ". " + Words.subject(memory) + ". " + text.getAccessibleText());
    }

    private Node verdictButtons() {
        return Widgets.styled(
                new FlowPane(
                        keyed(
                                KeyCode.T,
                                Feather.CHECK,
                                "ui.decide.stillTrue",
                                () -> model.judge(Suggestion.Verdict.STILL_VALID, null)),
                        keyed(
                                KeyCode.O,
                                Feather.X,
                                "ui.decide.outdated",
                                () -> model.judge(Suggestion.Verdict.OUTDATED, null)),
                        keyed(KeyCode.E, Feather.EDIT_3, "screen.care.edit", this::edit)),
                "part-bar");
    }

    private Node otherButtons() {
        return new FlowPane(
                Widgets.styled(keyed(KeyCode.S, Feather.HELP_CIRCLE, "screen.spot.skip", model::skip), Styles.FLAT),
                Widgets.styled(keyed(KeyCode.B, Feather.ARROW_LEFT, "screen.spot.back", model::back), Styles.FLAT),
                Widgets.styled(keyed(KeyCode.Q, Feather.LOG_OUT, "screen.spot.stop", model::stop), Styles.FLAT));
    }

    private void edit() {
        Memory memory = Objects.requireNonNull(model.current.get());
        // Later, or the key that opened the field would be typed into it.
        Platform.runLater(() -> Wording.edit(
                shell,
                memory,
                Messages.text("screen.spot.editHint"),
                text -> model.judge(
                        text.isBlank() ? Suggestion.Verdict.OUTDATED : Suggestion.Verdict.NEEDS_UPDATE, text)));
    }

    private Button keyed(KeyCode key, Feather icon, String nameKey, Runnable action) {
        Button button = Widgets.keyed(Messages.text(nameKey), icon, key.getName(), action);
        keys.put(key, button);
        return button;
    }

    private void press(KeyEvent event) {
        Button button = keys.get(event.getCode());
        if (button != null && !event.isShortcutDown() && !event.isAltDown()) {
            event.consume();
            button.fire();
        }
    }
}
