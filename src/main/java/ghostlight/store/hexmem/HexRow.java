package ghostlight.store.hexmem;

import ghostlight.model.Context;
import ghostlight.model.Dated;
import ghostlight.model.Declared;
import ghostlight.model.Form;
import ghostlight.model.Memory;
import ghostlight.model.Place;
import ghostlight.model.Standing;
import ghostlight.store.database.Row;
import ghostlight.text.FullDates;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A fact, lesson or event. {@code names} are the entities' names by id, at least those that it refers to. */
record HexRow(HexTable table, Row row, Map<String, String> names) {
    /** A memory's strength grows with use from 1 to this. */
    private static final double GREATEST_STRENGTH = 10;

    String id() {
        return table.memoryId(column("id"));
    }

    String text() {
        return (opening() + (table == HexTable.FACTS ? named("object") : column(table.textColumn))).strip();
    }

    /** A fact's subject and predicate, which stay when it is superseded. */
    String opening() {
        return table == HexTable.FACTS ? named("subject") + " " + predicate() + " " : "";
    }

    String predicate() {
        return column("predicate").replace('_', ' ');
    }

    Optional<String> successor() {
        return row.get("superseded_by").map(table::memoryId);
    }

    /** The host's plugin finds facts by their status alone, and lessons by their end. */
    boolean isRecalled(Instant now) {
        return switch (table) {
            case FACTS -> row.get("status").orElse("active").equals("active");
            case LESSONS -> time("valid_until").filter(end -> !end.isAfter(now)).isEmpty();
            case EVENTS -> true;
        };
    }

    /** @param oneValue whether its predicate is known to have one value at a time */
    Memory memory(int position, List<String> supersedes, boolean oneValue, Instant now) {
        Standing live = table == HexTable.EVENTS ? Standing.DIARY : Standing.STORED;
        Optional<Double> importance =
                number("importance").or(() -> number("memory_strength").map(strength -> strength / GREATEST_STRENGTH));
        return new Memory(
                id(),
                text(),
                Memory.DEFAULT_SCOPE,
                Form.RECORD,
                isRecalled(now) ? live : Standing.RETIRED,
                new Place(table.sqlName(), position, position),
                Context.NONE,
                time(table.timeColumn)
                        .or(() -> time("created_at"))
                        .map(time -> new Dated(time, Dated.Basis.RECORD))
                        .orElse(null),
                new Declared(
                        oneValue ? opening().strip() : null,
                        oneValue ? named("object") : null,
                        successor().isPresent() || column("status").equals("superseded"),
                        supersedes,
                        null,
                        null,
                        row.get("source").orElse(null),
                        importance.orElse(null),
                        number(table.recallsColumn).map(Double::intValue).orElse(null)));
    }

    private String named(String part) {
        return names.getOrDefault(column(part + "_entity_id"), column(part + "_text"))
                .strip();
    }

    private Optional<Instant> time(String column) {
        return row.get(column).flatMap(FullDates::instant);
    }

    private Optional<Double> number(String column) {
        return row.get(column)
                .filter(value -> row.types().containsKey(column) && value.matches("[\\d.]{1,24}"))
                .map(Double::valueOf);
    }

    private String column(String name) {
        return row.get(name).orElse("");
    }
}
