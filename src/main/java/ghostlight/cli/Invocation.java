package ghostlight.cli;

import ghostlight.app.Ghostlight;
import ghostlight.app.Session;
import ghostlight.model.Audit;
import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.model.Progress;
import ghostlight.model.ServerUrl;
import java.nio.file.InvalidPathException;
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

    /** The path of a store that is named by a path or by a database's URL. */
    Path locate(String store) {
        try {
            return ServerUrl.isUrl(store) ? app.servers().connect(ServerUrl.parse(store)) : Path.of(store);
        } catch (InvalidPathException e) {
            throw new GhostlightException(Message.of("store.missing", store));
        }
    }

    public Session open(String name) {
        Path store = locate(name);
        options.columns.applyTo(app, store);
        Session session = app.open(options.forStore(store));
        try {
            options.embedding.applyTo(session.embedding());
            return session;
        } catch (GhostlightException e) {
            session.close();
            throw e;
        }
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
