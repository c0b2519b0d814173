package ghostlight.store.database;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One write to a row.
 *
 * @param before null if it was inserted
 * @param after null if it was deleted
 */
public record RowChange(
        RowId row, @Nullable Row before, @Nullable Row after) {
    public RowChange {
        Objects.requireNonNull(row);
    }

    /** The write that takes this one back and keeps what others wrote to other columns; empty if they wrote to the same. */
    public Optional<RowChange> revertOn(@Nullable Row now) {
        if (Objects.equals(now, after) || Objects.equals(now, before)) {
            return Optional.of(new RowChange(row, now, before));
        }
        if (now == null || before == null || after == null) {
            return Optional.empty();
        }
        Row reverted = now;
        for (String column : before.columnsThatDifferFrom(after)) {
            if (!now.get(column).equals(after.get(column)) && !now.get(column).equals(before.get(column))) {
                return Optional.empty();
            }
            reverted = reverted.withColumnOf(before, column);
        }
        return Optional.of(new RowChange(row, now, reverted));
    }
}
