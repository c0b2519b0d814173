package ghostlight.cli;

import static picocli.CommandLine.ScopeType.INHERIT;

import ghostlight.app.Ghostlight;
import ghostlight.model.Columns;
import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Points at the memories in a table whose columns have names of their own. */
final class ColumnOptions {
    @Option(
            names = "--text-column",
            scope = INHERIT,
            paramLabel = "NAME",
            description = "The column or JSON key that holds the text. The choice is remembered for the store.")
    @Nullable
    String text;

    @Option(
            names = "--time-column",
            scope = INHERIT,
            paramLabel = "NAME",
            description = "With --text-column: the one that holds the time.")
    @Nullable
    String time;

    @Option(
            names = "--scope-column",
            scope = INHERIT,
            paramLabel = "NAME",
            description = "With --text-column: the one that says whose memory it is.")
    @Nullable
    String scope;

    @Option(
            names = "--table",
            scope = INHERIT,
            paramLabel = "NAME",
            description = "With --text-column: the table of a SQLite file, if several have that column.")
    String table = "";

    void applyTo(Ghostlight app, Path store) {
        if (text != null) {
            app.chooseColumns(store, new Columns(table, text, time, scope));
        } else if (time != null || scope != null || !table.isEmpty()) {
            throw new GhostlightException(Message.of("store.needsTextColumn"));
        }
    }
}
