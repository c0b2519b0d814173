package ghostlight.ui.shared;

import org.jspecify.annotations.Nullable;

/** Tells the person something without stopping them. */
@FunctionalInterface
public interface Notifier {
    enum Tone {
        INFO,
        SUCCESS,
        WARNING,
        ERROR
    }

    /** A button on a notice. */
    record Offer(String label, Runnable action) {}

    record Notice(Tone tone, String text, @Nullable Offer offer) {}

    void show(Notice notice);

    default void info(String text) {
        show(new Notice(Tone.INFO, text, null));
    }

    default void success(String text) {
        show(new Notice(Tone.SUCCESS, text, null));
    }

    default void warning(String text) {
        show(new Notice(Tone.WARNING, text, null));
    }

    /** Explains the failure, and logs it if nobody foresaw it. */
    default void failure(Throwable failure) {
        show(new Notice(Tone.ERROR, Failures.explain(failure), null));
    }
}
