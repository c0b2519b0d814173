package ghostlight.store.ledger;

import ghostlight.model.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Splits separated values into rows, with the exact span of each cell, which CSV libraries do not give. */
final class CsvScanner {
    /** {@code sound} is false if a quote never closes properly; the row is then its first line alone. */
    record Line(Span span, List<Cell> cells, boolean sound) {
        boolean isBlank() {
            return sound && cells.stream().allMatch(cell -> cell.text().isEmpty());
        }

        List<String> texts() {
            return cells.stream().map(Cell::text).toList();
        }
    }

    private final String text;
    private final char separator;
    private int at;

    CsvScanner(String text, int start, char separator) {
        this.text = text;
        this.at = start;
        this.separator = separator;
    }

    boolean hasNext() {
        return at < text.length();
    }

    Line next() {
        int start = at;
        List<Cell> cells = new ArrayList<>();
        while (true) {
            Optional<Cell> cell = cell();
            if (cell.isEmpty()) {
                int lineEnd = text.indexOf('\n', start);
                at = lineEnd < 0 ? text.length() : lineEnd + 1;
                return new Line(new Span(start, at), List.of(), false);
            }
            cells.add(cell.get());
            int end = at++;
            if (end == text.length() || text.charAt(end) == '\n') {
                return new Line(new Span(start, end), cells, true);
            }
        }
    }

    private Optional<Cell> cell() {
        skipSpaces();
        int start = at;
        if (text.startsWith("\"", start)) {
            int close = closingQuote(start);
            if (close < 0) {
                return Optional.empty();
            }
            at = close + 1;
            skipSpaces();
            String value = text.substring(start + 1, close);
            if (atCellEnd()) {
                return Optional.of(new Cell(List.of(value.replace("\"\"", "\"")), new Span(start, close + 1)));
            }
            if (value.indexOf('\n') >= 0) {
                return Optional.empty();
            }
            // Words typed after the closing quote show that the quotes are part of the text.
        }
        while (!atCellEnd()) {
            at++;
        }
        String value = text.substring(start, at).stripTrailing();
        return Optional.of(new Cell(List.of(value), new Span(start, start + value.length())));
    }

    private int closingQuote(int open) {
        int quote = text.indexOf('"', open + 1);
        while (quote >= 0 && text.startsWith("\"", quote + 1)) {
            quote = text.indexOf('"', quote + 2);
        }
        return quote;
    }

    private void skipSpaces() {
        while (text.startsWith(" ", at)) {
            at++;
        }
    }

    private boolean atCellEnd() {
        return at == text.length() || text.charAt(at) == separator || text.charAt(at) == '\n';
    }
}
