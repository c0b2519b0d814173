package ghostlight.bench;

import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.PickResult;
import javafx.scene.input.ScrollEvent;

/** Scrolls and types in a window at a person's pace. */
final class Hands {
    private static final Duration FRAME = Duration.ofMillis(16);
    private static final Duration KEYSTROKE = Duration.ofMillis(120);

    private final Scene scene;

    Hands(Scene scene) {
        this.scene = scene;
    }

    /** Turns the wheel for two seconds, and then drags the scroll bar from top to bottom. */
    void scroll(String list) {
        for (int i = 0; i < 120; i++) {
            act(list + " .virtual-flow", FRAME, flow -> flow.fireEvent(wheel(flow, -60, false)));
        }
        for (int i = 0; i <= 40; i++) {
            double place = i / 40.0;
            act(list + " .virtual-flow", FRAME, flow -> ((VirtualFlow<?>) flow).setPosition(place));
        }
    }

    void zoom(String picture) {
        for (int i = 0; i < 60; i++) {
            int turn = i < 30 ? 40 : -40;
            act(picture, FRAME, canvas -> canvas.fireEvent(wheel(canvas, turn, true)));
        }
    }

    /** Types the words, and takes them back a letter at a time. */
    void typeAndErase(String field, String words) {
        words.chars()
                .forEach(letter ->
                        act(field, KEYSTROKE, node -> ((TextField) node).appendText(Character.toString(letter))));
        words.chars().forEach(letter -> act(field, KEYSTROKE, node -> ((TextField) node).deletePreviousChar()));
    }

    void press(String target, KeyCode key, int times) {
        for (int i = 0; i < times; i++) {
            act(
                    target,
                    KEYSTROKE,
                    node -> node.fireEvent(
                            new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, false, false, false, false)));
        }
    }

    void click(String button) {
        act(button, KEYSTROKE, node -> ((ButtonBase) node).fire());
    }

    void await(BooleanSupplier condition) {
        Instant end = Instant.now().plus(Duration.ofMinutes(10));
        while (!FxWatch.onFx(condition::getAsBoolean)) {
            if (Instant.now().isAfter(end)) {
                throw new IllegalStateException("The window never got there");
            }
            LockSupport.parkNanos(FRAME.toNanos());
        }
    }

    void awaitNode(String selector) {
        await(() -> scene.lookup(selector) != null);
    }

    private void act(String selector, Duration pause, Consumer<Node> action) {
        FxWatch.onFx(() -> {
            action.accept(Objects.requireNonNull(scene.lookup(selector), selector));
            return true;
        });
        try {
            Thread.sleep(pause.toMillis());
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    private static ScrollEvent wheel(Node over, double turn, boolean control) {
        Point2D at = over.localToScene(
                over.getLayoutBounds().getCenterX(), over.getLayoutBounds().getCenterY());
        return new ScrollEvent(
                ScrollEvent.SCROLL,
                at.getX(),
                at.getY(),
                0,
                0,
                false,
                control,
                false,
                false,
                false,
                false,
                0,
                turn,
                0,
                turn,
                ScrollEvent.HorizontalTextScrollUnits.NONE,
                0,
                ScrollEvent.VerticalTextScrollUnits.NONE,
                0,
                0,
                new PickResult(over, at.getX(), at.getY()));
    }
}
