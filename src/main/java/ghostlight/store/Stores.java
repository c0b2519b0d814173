package ghostlight.store;

import ghostlight.model.Columns;
import ghostlight.model.ColumnsNeededException;
import ghostlight.model.ForeignTable;
import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.model.Progress;
import ghostlight.model.ServerAddress;
import ghostlight.store.database.ServerKind;
import ghostlight.store.graphiti.Neo4j;
import ghostlight.store.hermes.HermesStore;
import ghostlight.store.hexmem.HexMem;
import ghostlight.store.langgraph.LangGraphStore;
import ghostlight.store.ledger.Hippocampus;
import ghostlight.store.ledger.Ledger;
import ghostlight.store.letta.AgentFile;
import ghostlight.store.markdown.MarkdownStore;
import ghostlight.store.mcp.McpMemory;
import ghostlight.store.mem0.Mem0Store;
import ghostlight.store.mem0.python.Mem0Python;
import ghostlight.store.oplog.OperationLog;
import ghostlight.store.postgres.Postgres;
import ghostlight.store.table.SqliteTable;
import ghostlight.text.Encodings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Opens a store, whatever its kind. */
public final class Stores {
    /** The first kind that recognises a path opens it. */
    private static final List<Function<Path, Optional<Store>>> KINDS = List.of(
            HermesStore::open,
            Mem0Store::openSqlite,
            Mem0Python::open,
            LangGraphStore::openSqlite,
            MarkdownStore::openHost,
            OperationLog::open,
            AgentFile::open,
            McpMemory::open,
            Hippocampus::open,
            HexMem::open,
            path -> SqliteTable.open(path, null),
            Ledger::open,
            MarkdownStore::openAny);

    /** A choice that fits no table, so that the reader answers with all there is to choose from. */
    private static final Columns NO_SUCH_COLUMN = new Columns("", "\0", null, null);

    private static final int BINARY_SAMPLE = 512;

    private Stores() {}

    /** What finds and opens the stores on such a server. */
    public static ServerKind kindOf(ServerAddress address) {
        return switch (address.engine()) {
            case NEO4J -> new Neo4j();
            case POSTGRESQL -> new Postgres();
        };
    }

    /**
     * Detects the kind of store; {@link Store#read} reads it. A host's folder that holds the store one level down opens
     * as that store, so take the location from {@link Store#info()}.
     *
     * @throws GhostlightException if there is nothing at that path that could be a store
     */
    public static Store open(Path path) {
        return open(path, KINDS);
    }

    /** Opens a foreign table by the columns that a person chose. */
    public static Store open(Path path, Columns columns) {
        return open(path, List.of(table -> SqliteTable.open(table, columns), table -> Ledger.open(table, columns)));
    }

    /** What a person can choose columns from. Throws {@link GhostlightException} if the file is no table. */
    public static List<ForeignTable> tablesIn(Path path) {
        try {
            open(path, NO_SUCH_COLUMN).read(Progress.NONE);
        } catch (ColumnsNeededException e) {
            if (e.tables().stream()
                    .flatMap(table -> table.fieldNames().stream())
                    .anyMatch(name -> !name.isEmpty())) {
                return e.tables();
            }
        }
        throw new GhostlightException(Message.of("store.notATable", path.toString()));
    }

    private static Store open(Path path, List<Function<Path, Optional<Store>>> kinds) {
        Path location = path.toAbsolutePath().normalize();
        if (!Files.exists(location)) {
            throw new GhostlightException(Message.of("store.missing", location.toString()));
        }
        if (!Files.isReadable(location)) {
            throw new GhostlightException(Message.of("store.noPermission", location.toString()));
        }
        if (!Files.isRegularFile(location) && !Files.isDirectory(location)) {
            throw new GhostlightException(Message.of("store.notAFile", location.toString()));
        }
        return kinds.stream()
                .flatMap(kind -> kind.apply(location).stream())
                .findFirst()
                .orElseThrow(() -> new GhostlightException(Message.of(
                        Encodings.looksBinary(StoreFiles.peek(location, BINARY_SAMPLE))
                                ? "store.binaryKind"
                                : "store.unknownKind",
                        location.toString())));
    }
}
