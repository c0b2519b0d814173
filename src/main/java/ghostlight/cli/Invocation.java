package ghostlight.cli;

import ghostlight.app.Ghostlight;
import ghostlight.app.Session;
import ghostlight.model.Audit;
import ghostlight.model.Progress;
import java.nio.file.Path;
import java.util.function.Consumer;

/** What a running command has to work with. */
public final class Invocation {
    private final Ghostlight app;
    private final Console console;
    private final CommonOptions options;

    Invocation(Ghostlight app, Console console, CommonOptions options) {
        this.app = app;
        this.console = console;
        this.options = options;
    }

    public Ghostlight app() {
        return app;
    }

    public Console console() {
        return console;
    }

    public boolean wantsJson() {
        return options.format == CommonOptions.Format.JSON;
    }

    public Session open(Path store) {
        options.columns.applyTo(app, store);
        return app.open(options.forStore(store));
    }

    /** Audits the store, with its warnings on standard error. */
    public Audit audit(Session session) {
        Audit audit = session.audit(progress());
        audit.notices().forEach(console::warn);
        return audit;
    }

    /** Silent for quick work; then a line every few seconds. */
    public Progress progress() {
        return new SlowWorkReporter(console);
    }

    /** Prints a JSON result: an object with the format's version and the given members. */
    public void printJson(Consumer<Json> members) {
        Json.print(console.out(), members);
    }
}
