package ghostlight.ui.canvas;

import ghostlight.drawing.Picture;
import java.util.Optional;
import javafx.scene.input.KeyEvent;

/** What the keys do on a picture: all that the mouse can. Keys that do nothing here go on to the screen. */
final class KeyControl {
    static final double ZOOM_STEP = 1.5;

    private static final double PAN_STEP = 80;

    private final PictureCanvas canvas;
    private final PartActions actions;

    KeyControl(PictureCanvas canvas, PartActions actions) {
        this.canvas = canvas;
        this.actions = actions;
    }

    void install() {
        canvas.setOnKeyPressed(event -> {
            if (!event.isShortcutDown() && !event.isAltDown() && handle(event)) {
                event.consume();
            }
        });
    }

    private boolean handle(KeyEvent event) {
        switch (event.getCode()) {
            case LEFT -> move(event, Picture.Step.PREVIOUS, PAN_STEP, 0);
            case RIGHT -> move(event, Picture.Step.NEXT, -PAN_STEP, 0);
            case UP -> move(event, Picture.Step.UP, 0, PAN_STEP);
            case DOWN -> move(event, Picture.Step.DOWN, 0, -PAN_STEP);
            case PAGE_UP -> canvas.pan(0, canvas.getHeight() - PAN_STEP);
            case PAGE_DOWN -> canvas.pan(0, PAN_STEP - canvas.getHeight());
            case HOME -> canvas.pan(Integer.MAX_VALUE, Integer.MAX_VALUE);
            case END -> canvas.pan(Integer.MIN_VALUE, Integer.MIN_VALUE);
            case PLUS, EQUALS, ADD -> canvas.zoom(ZOOM_STEP);
            case MINUS, SUBTRACT -> canvas.zoom(1 / ZOOM_STEP);
            case DIGIT0, NUMPAD0 -> canvas.fit();
            case ENTER -> Optional.ofNullable(canvas.selectedProperty().get()).ifPresent(actions::open);
            default -> {
                return false;
            }
        }
        return true;
    }

    private void move(KeyEvent event, Picture.Step step, double byX, double byY) {
        if (event.isShiftDown()) {
            canvas.pan(byX, byY);
            return;
        }
        canvas.picture().step(canvas.selectedProperty().get(), step).ifPresent(part -> {
            canvas.selectedProperty().set(part);
            canvas.reveal(part);
        });
    }
}
