package ghostlight.store.table;

import ghostlight.model.Columns;
import ghostlight.model.Context;
import ghostlight.model.Dated;
import ghostlight.model.Declared;
import ghostlight.model.Edit;
import ghostlight.model.Form;
import ghostlight.model.GhostlightException;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Place;
import ghostlight.model.Progress;
import ghostlight.model.Standing;
import ghostlight.model.StoreInfo;
import ghostlight.store.MemoryIds;
import ghostlight.store.Store;
import ghostlight.store.StoreFiles;
import ghostlight.store.Warnings;
import ghostlight.store.database.DatabaseStore;
import ghostlight.store.database.RowTransaction;
import ghostlight.store.database.SqlRows;
import ghostlight.store.database.SqliteRows;
import ghostlight.text.TimeColumn;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Any table of a SQLite file, read by the columns that a person chose. */
public final class SqliteTable implements DatabaseStore {
    private static final int MAX_ROWS = 1_000_000;

    private record Cells(String key, String text, String time, String scope) {}

    private final Path file;
    private final @Nullable Columns chosen;

    private SqliteTable(Path file, @Nullable Columns chosen) {
        this.file = file;
        this.chosen = chosen;
    }

    /** Without a choice of columns, reading asks for one. */
    public static Optional<Store> open(Path path, @Nullable Columns chosen) {
        return SqliteRows.tablesIn(path).isEmpty() ? Optional.empty() : Optional.of(new SqliteTable(path, chosen));
    }

    @Override
    public StoreInfo info() {
        return new StoreInfo("sqlite-table", Message.of("store.kind.sqliteTable"), file);
    }

    @Override
    public Contents read(Progress progress) {
        progress.report(Message.of("store.reading", StoreFiles.name(file)), -1);
        try (SqliteRows rows = SqliteRows.begin(file, Map.of(), false)) {
            ChosenTable table = ChosenTable.in(rows, file.toString(), chosen);
            Contents contents = contents(table, cells(rows, table));
            StoreFiles.requireMemories(contents, StoreFiles.folderOf(file), Message.of("store.empty", file.toString()));
            return contents;
        }
    }

    @Override
    public RowTransaction begin(boolean writing) {
        ChosenTable table;
        try (SqliteRows rows = SqliteRows.begin(file, Map.of(), false)) {
            table = ChosenTable.in(rows, file.toString(), chosen);
        }
        if (!table.isWritable()) {
            throw new GhostlightException(
                    Message.of("store.sqlite.readOnly", table.shape().name()));
        }
        return new TableTransaction(
                SqliteRows.begin(
                        file, Map.of(table.shape().sqlName(), table.shape().key()), writing),
                table);
    }

    @Override
    public List<Message> beforeWriteBack(List<Edit> edits) {
        return List.of(Message.of("store.before.sqliteTable"));
    }

    @Override
    public List<Message> afterWriteBack() {
        return List.of(Message.of("store.after.ledger"));
    }

    private List<Cells> cells(SqliteRows rows, ChosenTable table) {
        String from = " FROM " + table.shape().sqlName();
        if (rows.query("SELECT count(*)" + from, result -> result.getLong(1)).get(0) > MAX_ROWS) {
            throw new GhostlightException(Message.of("store.tooManyRows", file.toString(), MAX_ROWS));
        }
        String columns = Stream.of(
                        table.isWritable() ? table.keyColumn() : null, table.text(), table.time(), table.scope())
                .map(column -> column == null ? "''" : "coalesce(" + SqlRows.quoted(column) + ", '')")
                .collect(Collectors.joining(", "));
        return rows.query(
                "SELECT " + columns + from,
                result -> new Cells(
                        result.getString(1),
                        result.getString(2).strip(),
                        result.getString(3).strip(),
                        result.getString(4).strip()));
    }

    private static Contents contents(ChosenTable table, List<Cells> rows) {
        String name = table.shape().name();
        TimeColumn times = new TimeColumn(rows.stream().map(Cells::time).toList());
        List<Memory> memories = new ArrayList<>();
        Warnings warnings = new Warnings(name);
        for (int line = 1; line <= rows.size(); line++) {
            Cells row = rows.get(line - 1);
            Optional<Instant> time = times.read(row.time());
            if (time.isEmpty() && !row.time().isEmpty()) {
                warnings.atRow(line, Warnings.badTime(times, row.time()));
            }
            if (!row.text().isEmpty()) {
                memories.add(new Memory(
                        row.key(),
                        row.text(),
                        row.scope().isEmpty() ? Memory.DEFAULT_SCOPE : row.scope(),
                        Form.RECORD,
                        Standing.STORED,
                        new Place(name, line, line),
                        Context.NONE,
                        time.map(instant -> new Dated(instant, Dated.Basis.RECORD))
                                .orElse(null),
                        Declared.NOTHING));
            }
        }
        boolean keyed = memories.stream().noneMatch(memory -> memory.id().isEmpty());
        return new Contents(keyed ? memories : MemoryIds.assign(memories), warnings.messages());
    }
}
