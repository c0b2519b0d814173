package ghostlight.store.postgres;

import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.model.ServerAddress;
import ghostlight.model.ServerStore;
import ghostlight.store.database.DatabaseStore;
import ghostlight.store.database.Login;
import ghostlight.store.database.ServerKind;
import ghostlight.store.database.SqlDatabase;
import ghostlight.store.database.SqlRows;
import ghostlight.store.langgraph.LangGraphStore;
import ghostlight.store.mem0.Mem0Store;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds Mem0's and LangGraph's tables on a PostgreSQL server. It knows them by the catalogue, and reads no other table. */
public final class Postgres implements ServerKind {
    private static final String TABLES = """
            SELECT nspname, relname, string_agg(attname, ' ')
            FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace JOIN pg_attribute ON attrelid = pg_class.oid
            WHERE relkind IN ('r', 'p') AND NOT relispartition AND NOT attisdropped
              AND attname IN ('id', 'vector', 'payload', 'prefix', 'key', 'value', 'updated_at', 'field_name')
              AND has_schema_privilege(pg_namespace.oid, 'USAGE') AND has_table_privilege(pg_class.oid, 'SELECT')
            GROUP BY 1, 2 ORDER BY 1, 2""";

    private record Table(String schema, String name, List<String> columns) {
        String shortName() {
            return schema.equals("public") ? name : schema + "." + name;
        }

        String sql() {
            return SqlRows.quoted(schema) + "." + SqlRows.quoted(name);
        }

        boolean isMem0() {
            return columns.containsAll(List.of("id", Mem0Store.VECTOR, Mem0Store.PAYLOAD))
                    && !name.endsWith(Mem0Store.ENTITIES)
                    && !name.equals("mem0migrations");
        }

        boolean isLangGraph() {
            return name.equals(LangGraphStore.TABLE)
                    && columns.containsAll(List.of("prefix", "key", "value", "updated_at"));
        }
    }

    private record Database(Login login, Path location) implements SqlDatabase {
        @Override
        public ServerAddress server() {
            return login.address();
        }

        @Override
        public SqlRows begin(Map<String, List<String>> keyColumns, boolean writing) {
            return PostgresRows.begin(login, keyColumns, writing);
        }
    }

    @Override
    public List<ServerStore> storesOn(Login login) {
        return stores(tablesOf(login), login.address()).stream()
                .map(table -> new ServerStore(
                        login.address().withOption(ServerAddress.TABLE, table.shortName()),
                        Message.of(table.isMem0() ? "database.kind.mem0Postgres" : "database.kind.langGraphPostgres")))
                .toList();
    }

    @Override
    public DatabaseStore open(Login login, Path folder) {
        List<Table> tables = tablesOf(login);
        Table table = stores(tables, login.address()).stream()
                .findFirst()
                .orElseThrow(() -> new GhostlightException(
                        Message.of("database.noStore", login.address().toString())));
        Database database = new Database(login, folder);
        String log = login.address().option(ServerAddress.HISTORY);
        return table.isMem0()
                ? new Mem0Store(
                        database,
                        table.sql(),
                        beside(tables, table, Mem0Store.ENTITIES),
                        log.isEmpty() ? List.of() : List.of(Path.of(log)))
                : new LangGraphStore(database, table.sql(), beside(tables, table, LangGraphStore.VECTORS));
    }

    private static List<Table> stores(List<Table> tables, ServerAddress address) {
        String named = address.option(ServerAddress.TABLE);
        return tables.stream()
                .filter(table -> table.isMem0() || table.isLangGraph())
                .filter(table -> named.isEmpty()
                        || named.equals(table.shortName())
                        || named.equals(table.schema + "." + table.name))
                .toList();
    }

    private static @Nullable String beside(List<Table> tables, Table main, String suffix) {
        return tables.stream()
                .filter(table -> table.schema.equals(main.schema) && table.name.equals(main.name + suffix))
                .map(Table::sql)
                .findFirst()
                .orElse(null);
    }

    private static List<Table> tablesOf(Login login) {
        try (SqlRows rows = PostgresRows.begin(login, Map.of(), false)) {
            return rows.query(
                    TABLES,
                    row -> new Table(
                            row.getString(1),
                            row.getString(2),
                            List.of(row.getString(3).split(" ", -1))));
        }
    }
}
