package ghostlight.store.ledger;

import ghostlight.model.Context;
import ghostlight.model.Dated;
import ghostlight.model.Declared;
import ghostlight.model.Form;
import ghostlight.model.Keys;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Standing;
import ghostlight.store.Problems;
import ghostlight.store.Warnings;
import ghostlight.text.Lines;
import ghostlight.text.TimeColumn;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Turns a ledger's rows into memories. A value that cannot be read is named and left out; its record stays. */
final class Records {
    private static final Set<String> SUPERSEDED = Set.of("superseded", "已取代", "已被取代");
    private static final Pattern ID_SEPARATOR = Pattern.compile("[,;|，；\\s\\[\\]\"']++");
    private static final Pattern DECIMAL = Pattern.compile("-?\\d{0,15}[.,]?\\d{1,20}(?:[eE][+-]?\\d\\d?)?");
    private static final Pattern GROUPED = Pattern.compile("\\d{1,3}(?:[,. ]\\d{3}){1,2}");

    private final String file;
    private final Lines lines;
    private final TimeColumn times;
    private final Set<String> ids;
    private final Problems problems;

    Records(String file, Lines lines, TimeColumn times, Set<String> ids, Problems problems) {
        this.file = file;
        this.lines = lines;
        this.times = times;
        this.ids = ids;
        this.problems = problems;
    }

    Memory memory(Row row, String id) {
        boolean superseded = row.text(Column.STATUS)
                .map(Keys::fold)
                .filter(SUPERSEDED::contains)
                .isPresent();
        Declared declared = new Declared(
                row.text(Column.SLOT).orElse(null),
                row.text(Column.VALUE).orElse(null),
                superseded,
                row.cell(Column.SUPERSEDES).map(this::idsIn).orElse(List.of()),
                null,
                row.text(Column.CONDITION).orElse(null),
                row.text(Column.SOURCE).orElse(null),
                row.figure(Column.IMPORTANCE)
                        .flatMap(value -> number(value, row))
                        .orElse(null),
                row.figure(Column.RECALLS)
                        .flatMap(value -> number(ungrouped(value), row))
                        .map(Double::intValue)
                        .orElse(null));
        return new Memory(
                id,
                row.text(Column.TEXT).orElseThrow(),
                row.text(Column.SCOPE).orElse(Memory.DEFAULT_SCOPE),
                Form.RECORD,
                superseded ? Standing.RETIRED : Standing.STORED,
                lines.place(file, row.span()),
                Context.NONE,
                row.figure(Column.TIME).flatMap(value -> time(value, row)).orElse(null),
                declared);
    }

    /** A list, or one cell that names several ids. */
    private List<String> idsIn(Cell cell) {
        return cell.values().stream()
                .map(String::strip)
                .flatMap(value -> ids.contains(value) ? Stream.of(value) : ID_SEPARATOR.splitAsStream(value))
                .filter(value -> !value.isEmpty())
                .map(this::asStated)
                .toList();
    }

    /** A table library writes the id 7 as 7.0 in a column that has gaps. */
    private String asStated(String id) {
        String whole = id.replaceFirst("\\.0+$", "");
        return !ids.contains(id) && ids.contains(whole) ? whole : id;
    }

    private Optional<Dated> time(String value, Row row) {
        Optional<Instant> time = times.read(value);
        if (time.isEmpty()) {
            problems.add(row.span().start(), Warnings.badTime(times, value));
        }
        return time.map(instant -> new Dated(instant, Dated.Basis.RECORD));
    }

    private Optional<Double> number(String value, Row row) {
        if (!DECIMAL.matcher(value).matches()) {
            problems.add(row.span().start(), Message.of("store.badNumber", Warnings.shortened(value)));
            return Optional.empty();
        }
        return Optional.of(Double.valueOf(value.replace(',', '.')));
    }

    private static String ungrouped(String count) {
        return GROUPED.matcher(count).matches() ? count.replaceAll("\\D", "") : count;
    }
}
