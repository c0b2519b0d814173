package ghostlight.app;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What to audit, and how.
 *
 * @param transcripts files or folders
 * @param now the clock for the audit; null is the real one
 * @param engine null is {@code model} if it is installed, else {@code builtin}
 * @param recent how many of the latest queries to examine; 0 means all
 * @param window how many turns before a query to search for old values
 */
public record AuditOptions(
        Path store,
        List<Path> transcripts,
        @Nullable Instant now,
        @Nullable EngineChoice engine,
        int recent,
        int window) {
    public static final int DEFAULT_RECENT = 200;
    public static final int DEFAULT_WINDOW = 10;

    public AuditOptions {
        transcripts = List.copyOf(transcripts);
    }

    public static AuditOptions of(Path store, List<Path> transcripts) {
        return new AuditOptions(store, transcripts, null, null, DEFAULT_RECENT, DEFAULT_WINDOW);
    }

    public AuditOptions withTranscripts(List<Path> paths) {
        return new AuditOptions(store, paths, now, engine, recent, window);
    }

    public AuditOptions withNow(@Nullable Instant clock) {
        return new AuditOptions(store, transcripts, clock, engine, recent, window);
    }

    public AuditOptions withEngine(@Nullable EngineChoice choice) {
        return new AuditOptions(store, transcripts, now, choice, recent, window);
    }

    public AuditOptions withQueries(int newRecent, int newWindow) {
        return new AuditOptions(store, transcripts, now, engine, newRecent, newWindow);
    }
}
