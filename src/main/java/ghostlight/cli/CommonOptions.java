package ghostlight.cli;

import static picocli.CommandLine.ScopeType.INHERIT;

import ghostlight.app.AuditOptions;
import ghostlight.app.EngineChoice;
import ghostlight.app.Folders;
import ghostlight.i18n.Messages;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options that are accepted before or after any command. */
final class CommonOptions {
    enum Format {
        TEXT,
        JSON
    }

    @Option(
            names = "--format",
            scope = INHERIT,
            paramLabel = "text|json",
            description = "The form of the result (default: text).")
    Format format = Format.TEXT;

    @Option(
            names = "--transcripts",
            scope = INHERIT,
            paramLabel = "PATH",
            description = "A transcript file or folder. Repeat it for several.")
    List<Path> transcripts = new ArrayList<>();

    @Option(
            names = "--recent",
            scope = INHERIT,
            paramLabel = "N",
            converter = Count.class,
            description = "How many of the latest queries to examine; 0 means all (default: 200).")
    int recent = AuditOptions.DEFAULT_RECENT;

    @Option(
            names = "--window",
            scope = INHERIT,
            paramLabel = "TURNS",
            converter = Count.class,
            description = "How many turns before a query to search for old values (default: 10).")
    int window = AuditOptions.DEFAULT_WINDOW;

    @Option(
            names = "--now",
            scope = INHERIT,
            paramLabel = "TIME",
            converter = Time.class,
            description = "The clock for the audit, such as 2026-03-02 or 2026-03-02T09:00:00Z.")
    @Nullable
    Instant now;

    @Option(
            names = "--engine",
            scope = INHERIT,
            paramLabel = "builtin|model|llm",
            description = "What finds the links (default: model if it is installed, else builtin).")
    @Nullable
    EngineChoice engine;

    @Option(
            names = "--home",
            scope = INHERIT,
            paramLabel = "DIR",
            description = "The folder for the workspace and settings (or GHOSTLIGHT_HOME).")
    @Nullable
    Path home;

    @Option(
            names = "--models",
            scope = INHERIT,
            paramLabel = "DIR",
            description = "The folder for the model engine's files (or GHOSTLIGHT_MODELS).")
    @Nullable
    Path models;

    @Option(
            names = {"-h", "--help"},
            scope = INHERIT,
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    @Mixin
    ColumnOptions columns = new ColumnOptions();

    @Mixin
    EmbeddingOptions embedding = new EmbeddingOptions();

    Folders folders(Map<String, String> environment) {
        return Folders.resolve(home, models, environment);
    }

    AuditOptions forStore(Path store) {
        return new AuditOptions(store, transcripts, now, engine, recent, window);
    }

    static final class Count implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            if (!text.matches("\\d{1,9}")) {
                throw new TypeConversionException(Messages.text("cli.notCount", text));
            }
            return Integer.valueOf(text);
        }
    }

    /** A time without a zone is in UTC, as in the stores. */
    static final class Time implements ITypeConverter<Instant> {
        @Override
        public Instant convert(String text) {
            String iso = text.strip().replace(' ', 'T');
            try {
                return Instant.from(DateTimeFormatter.ISO_DATE_TIME
                        .withZone(ZoneOffset.UTC)
                        .parse(iso.contains("T") ? iso : iso + "T00:00"));
            } catch (DateTimeParseException e) {
                throw new TypeConversionException(Messages.text("cli.notTime", text));
            }
        }
    }
}
