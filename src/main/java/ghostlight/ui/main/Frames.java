package ghostlight.ui.main;

import javafx.animation.AnimationTimer;

/** Waits for the screen. */
final class Frames {
    private Frames() {}

    /** A pulse waits for the frame before it to be drawn, so the third pulse follows a whole frame. */
    static void afterNext(Runnable action) {
        new AnimationTimer() {
            private int pulses;

            @Override
            public void handle(long now) {
                if (++pulses == 3) {
                    stop();
                    action.run();
                }
            }
        }.start();
    }
}
