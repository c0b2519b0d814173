package ghostlight.store.database;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A transaction over SQL rows, to which a host adds how its memories are kept in them. */
public abstract class SqlTransaction implements RowTransaction {
    protected final SqlRows sql;

    protected SqlTransaction(SqlRows sql) {
        this.sql = sql;
    }

    @Override
    public Optional<Row> read(RowId id) {
        return sql.read(id);
    }

    @Override
    public void write(RowId id, @Nullable Row row) {
        sql.write(id, row);
    }

    @Override
    public void commit() {
        sql.commit();
    }

    @Override
    public void close() {
        sql.close();
    }
}
