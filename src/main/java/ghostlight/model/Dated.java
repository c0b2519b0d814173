package ghostlight.model;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;

/** A time, with how it is known. A bare date is its midnight in UTC. */
public record Dated(Instant instant, Basis basis) {
    /** The evidence for a time, strongest first. */
    public enum Basis {
        /** Written in the memory itself, or in its annotation. */
        TEXT,
        /** Written in a heading or a parent item above it. */
        HEADING,
        /** The record's own time field, or the front matter's. */
        RECORD,
        FILE_NAME,
        GIT
    }

    public static Dated day(LocalDate day, Basis basis) {
        return new Dated(day.atStartOfDay(ZoneOffset.UTC).toInstant(), basis);
    }

    public LocalDate date() {
        return LocalDate.ofInstant(instant, ZoneOffset.UTC);
    }
}
