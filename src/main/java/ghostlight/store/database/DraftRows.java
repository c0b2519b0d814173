package ghostlight.store.database;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Keeps writes to itself, and reads them back in place of the rows beneath. */
public final class DraftRows implements Rows {
    private final Function<RowId, Optional<Row>> beneath;
    private final Map<RowId, Optional<Row>> written = new LinkedHashMap<>();

    public DraftRows(Function<RowId, Optional<Row>> beneath) {
        this.beneath = beneath;
    }

    @Override
    public Optional<Row> read(RowId id) {
        Optional<Row> row = written.get(id);
        return row != null ? row : beneath.apply(id);
    }

    @Override
    public void write(RowId id, @Nullable Row row) {
        written.put(id, Optional.ofNullable(row));
    }

    /** What has been written, against what is beneath. */
    public List<RowChange> changes() {
        return written.entrySet().stream()
                .map(row -> new RowChange(
                        row.getKey(),
                        beneath.apply(row.getKey()).orElse(null),
                        row.getValue().orElse(null)))
                .toList();
    }
}
