package ghostlight.store.database;

import ghostlight.model.Dated;
import ghostlight.text.FullDates;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The times in hosts' rows: ISO 8601, with a space or a T, and in UTC if there is no offset. */
public final class RowTimes {
    private static final int DATE_LENGTH = "2026-01-01".length();
    private static final DateTimeFormatter ISO = new DateTimeFormatterBuilder()
            .append(DateTimeFormatter.ISO_LOCAL_DATE_TIME)
            .parseLenient()
            .appendPattern("[X]")
            .toFormatter(Locale.ROOT)
            .withZone(ZoneOffset.UTC);

    private static final DateTimeFormatter SQLITE =
            DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT).withZone(ZoneOffset.UTC);

    private RowTimes() {}

    /** As SQLite's own functions spell it. Hosts sort times as text, so theirs and ours must be alike. */
    public static String spell(Instant time) {
        return SQLITE.format(time);
    }

    public static Optional<Instant> read(@Nullable String cell) {
        if (cell == null || cell.length() < DATE_LENGTH) {
            return Optional.empty();
        }
        try {
            return Optional.of(ISO.parse(cell.replace(' ', 'T'), Instant::from));
        } catch (DateTimeParseException e) {
            return FullDates.instant(cell);
        }
    }

    public static @Nullable Dated dated(@Nullable String cell) {
        return read(cell).map(time -> new Dated(time, Dated.Basis.RECORD)).orElse(null);
    }
}
