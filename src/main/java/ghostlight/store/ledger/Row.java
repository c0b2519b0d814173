package ghostlight.store.ledger;

import ghostlight.model.Span;
import java.text.Normalizer;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One record as it stands in the file. */
record Row(Span span, Map<Column, Cell> cells) {
    static Row of(Span span, Map<Column, Integer> positions, List<Cell> values) {
        Map<Column, Cell> cells = new EnumMap<>(Column.class);
        positions.forEach((column, position) -> {
            if (position < values.size()) {
                cells.put(column, values.get(position));
            }
        });
        return new Row(span, cells);
    }

    Optional<Cell> cell(Column column) {
        return Optional.ofNullable(cells.get(column));
    }

    /** A number or a date, with full-width digits and special spaces as plain ones. */
    Optional<String> figure(Column column) {
        return text(column)
                .map(text -> Normalizer.normalize(text, Normalizer.Form.NFKC).strip());
    }

    Optional<String> text(Column column) {
        Cell cell = cells.get(column);
        String text = cell == null ? "" : cell.text();
        return text.isEmpty() ? Optional.empty() : Optional.of(text);
    }
}
