package ghostlight.store.ledger;

import ghostlight.model.ForeignTable;
import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.store.Problems;
import ghostlight.text.Lines;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Separated values as people and spreadsheets save them: any usual separator, a title above the header, empty rows. */
final class CsvSyntax implements Syntax {
    private static final String SEPARATORS = ",;\t|，";
    private static final Pattern SEPARATOR_LINE =
            Pattern.compile("\"?sep=(.)\"?[,;\\t ]*+\n", Pattern.CASE_INSENSITIVE);
    private static final int MAX_ROWS_ABOVE_HEADER = 20;
    private static final int EXAMPLE_ROWS = 20;
    private static final int NAMES_TEXT = 1_000;

    private record Header(char separator, CsvScanner.Line line, Map<Column, Integer> positions) {
        /** A header that names the text is best, then one that names more columns; failing that, the widest row. */
        int score() {
            return positions.containsKey(Column.TEXT)
                    ? NAMES_TEXT + positions.size()
                    : Math.min(NAMES_TEXT, (int) line.texts().stream()
                            .filter(name -> !name.isEmpty())
                            .count());
        }
    }

    private final Header header;
    private final List<Row> rows = new ArrayList<>();

    CsvSyntax(String file, Lines lines, Headers headers, Problems problems) {
        header = header(lines.text(), headers)
                .orElseThrow(() -> new GhostlightException(Message.of("store.empty", file)));
        List<String> names = header.line().texts();
        headers.require(file, lines.number(header.line().span().start()), fields(lines.text()));
        for (int position : header.positions().values()) {
            if (names.stream().filter(names.get(position)::equalsIgnoreCase).count() > 1) {
                throw new GhostlightException(Message.of(
                        "store.csv.duplicateColumn",
                        file,
                        lines.number(header.line().span().start()),
                        names.get(position)));
            }
        }
        CsvScanner scanner = new CsvScanner(lines.text(), header.line().span().end() + 1, header.separator());
        while (scanner.hasNext()) {
            CsvScanner.Line line = scanner.next();
            if (!line.sound()) {
                problems.skip(line.span().start(), Message.of("store.csv.openQuote"));
            } else if (line.cells().stream()
                    .skip(names.size())
                    .anyMatch(cell -> !cell.text().isEmpty())) {
                problems.skip(
                        line.span().start(),
                        Message.of("store.csv.tooManyCells", line.cells().size(), names.size()));
            } else if (!line.isBlank() && !line.texts().equals(names) && !isComment(line)) {
                rows.add(Row.of(line.span(), header.positions(), line.cells()));
            }
        }
    }

    /** Whether the text opens with a header that names a text column and one other. */
    static boolean recognises(String start) {
        return header(start, Headers.USUAL)
                .filter(header -> header.score() > NAMES_TEXT + 1
                        && !start.startsWith("|", header.line().span().start()))
                .isPresent();
    }

    @Override
    public List<Row> rows() {
        return rows;
    }

    @Override
    public boolean isArray() {
        return false;
    }

    @Override
    public String literal(String value, String replaced) {
        boolean quoted = replaced.startsWith("\"")
                || value.chars().anyMatch(c -> c == header.separator() || c == '"' || c == '\n');
        return quoted ? '"' + value.replace("\"", "\"\"") + '"' : value;
    }

    @Override
    public String record(Map<Column, String> values) {
        List<String> cells =
                new ArrayList<>(Collections.nCopies(header.line().cells().size(), ""));
        header.positions()
                .forEach((column, position) -> cells.set(position, literal(values.getOrDefault(column, ""), "")));
        return String.join(String.valueOf(header.separator()), cells);
    }

    @Override
    public int start() {
        return header.line().span().end();
    }

    /** Each column with the first value that it has near the top. */
    private List<ForeignTable.Field> fields(String text) {
        List<String> names = header.line().texts();
        List<List<String>> first = new ArrayList<>();
        CsvScanner scanner = new CsvScanner(text, start() + 1, header.separator());
        while (scanner.hasNext() && first.size() < EXAMPLE_ROWS) {
            first.add(scanner.next().texts());
        }
        return IntStream.range(0, names.size())
                .mapToObj(i -> new ForeignTable.Field(
                        names.get(i),
                        first.stream()
                                .filter(row -> i < row.size() && !row.get(i).isEmpty())
                                .map(row -> row.get(i))
                                .findFirst()
                                .orElse("")))
                .toList();
    }

    private boolean isComment(CsvScanner.Line line) {
        String first = line.cells().get(0).text();
        return line.cells().size() == 1
                && (first.startsWith("```")
                        || (first.startsWith("#") && header.line().cells().size() > 1));
    }

    /** Of the first rows, under each separator, the likeliest. */
    private static Optional<Header> header(String text, Headers headers) {
        Matcher declared = SEPARATOR_LINE.matcher(text);
        boolean isDeclared = declared.lookingAt();
        String separators = isDeclared ? declared.group(1) : SEPARATORS;
        Header best = null;
        for (int i = 0; i < separators.length(); i++) {
            CsvScanner scanner = new CsvScanner(text, isDeclared ? declared.end() : 0, separators.charAt(i));
            for (int row = 0; row <= MAX_ROWS_ABOVE_HEADER && scanner.hasNext(); row++) {
                CsvScanner.Line line = scanner.next();
                Header header = new Header(separators.charAt(i), line, headers.among(line.texts()));
                if (header.score() > (best == null ? 0 : best.score())) {
                    best = header;
                }
            }
        }
        return Optional.ofNullable(best);
    }
}
