package ghostlight.cli;

import ghostlight.app.AuditOptions;
import ghostlight.app.Ghostlight;
import org.jspecify.annotations.Nullable;

/** Opens the window and returns when it closes. It is passed in so that commands load no JavaFX class. */
@FunctionalInterface
public interface WindowOpener {
    void open(Ghostlight app, @Nullable AuditOptions store, boolean demo);
}
