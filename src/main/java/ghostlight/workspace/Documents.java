package ghostlight.workspace;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;

/** Named texts kept for a store, such as a reader's answers. Each kind versions its own content. */
public final class Documents {
    private final Database database;
    private final String store;

    Documents(Database database, String store) {
        this.database = database;
        this.store = store;
    }

    /** Bodies by name. */
    public Map<String, String> all(String kind) {
        Map<String, String> bodies = new TreeMap<>();
        database.read(
                        List.<Map.Entry<String, String>>of(),
                        sql -> sql.query(
                                "SELECT name, body FROM document WHERE store = ? AND kind = ?",
                                row -> Map.entry(row.getString("name"), row.getString("body")),
                                store,
                                kind))
                .forEach(document -> bodies.put(document.getKey(), document.getValue()));
        return bodies;
    }

    /** Opens the workspace once for all the uses within {@code uses}, which must be brief. No other process comes between them. */
    public <T> T together(Supplier<T> uses) {
        return database.together(uses);
    }

    public void remove(String kind, Collection<String> names) {
        replace(kind, names, Map.of());
    }

    /** Adds or replaces them, all or none. */
    public void put(String kind, Map<String, String> bodies) {
        replace(kind, List.of(), bodies);
    }

    void replace(String kind, Collection<String> removed, Map<String, String> bodies) {
        database.write(sql -> {
            for (String name : removed) {
                sql.update("DELETE FROM document WHERE store = ? AND kind = ? AND name = ?", store, kind, name);
            }
            for (Map.Entry<String, String> document : bodies.entrySet()) {
                sql.update(
                        "MERGE INTO document VALUES (?, ?, ?, ?)", store, kind, document.getKey(), document.getValue());
            }
        });
    }
}
