package ghostlight.slots.notes.reading;

import ghostlight.language.Clauses;
import ghostlight.language.Scripts;
import ghostlight.model.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Reads a table row: its first cell is the subject, and each header the attribute of the cell below it. */
public final class TableCells {
    private static final Pattern BARE_HEADER =
            Pattern.compile("(?i)\\s*(value|setting|current|details?|值|取值|配置|内容|当前值)?\\s*");

    private TableCells() {}

    public static List<Statement> statements(Wording row, List<String> columns) {
        List<Span> cells = cells(row.text());
        ValueReader values = new ValueReader(row);
        List<Statement> statements = new ArrayList<>();
        for (int i = 1; i < Math.min(cells.size(), columns.size()); i++) {
            Span cell = cells.get(i);
            String header = BARE_HEADER.matcher(columns.get(i)).matches() ? "" : columns.get(i);
            String subject = cells.get(0).of(row.undated());
            if (cell.length() > 0
                    && !Key.of(subject).isEmpty()
                    && !Key.of(header).is(KeyWord.LABEL)) {
                values.read(cell.start(), cell.end())
                        .flatMap(found -> new Draft(
                                        cell, subject + " " + header, null, found, null, Statement.Mode.STATES)
                                .finish(row, ""))
                        .ifPresent(statements::add);
            }
        }
        return statements;
    }

    /** A front-matter field is a row of one cell, under its key. */
    public static List<Statement> field(Wording value, List<String> trail) {
        Span all = Span.whole(value.text());
        String key = trail.isEmpty() ? "" : trail.get(trail.size() - 1).replace('_', ' ');
        return new ValueReader(value)
                        .read(0, all.end())
                        .flatMap(found ->
                                new Draft(all, key, null, found, null, Statement.Mode.STATES).finish(value, ""))
                        .stream()
                        .toList();
    }

    public static List<Span> cells(String row) {
        List<Span> cells = new ArrayList<>();
        int start = row.stripLeading().startsWith("|") ? row.indexOf('|') + 1 : 0;
        for (int i = start; i < row.length(); i++) {
            if (row.charAt(i) == '|' && Scripts.at(row, i - 1) != '\\') {
                cells.add(Clauses.trimmed(row, start, i));
                start = i + 1;
            }
        }
        if (!row.substring(start).isBlank()) {
            cells.add(Clauses.trimmed(row, start, row.length()));
        }
        return cells;
    }
}
