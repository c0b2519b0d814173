package ghostlight.store.mem0.python;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import ghostlight.model.EvidencePack.Item;
import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.model.Place;
import ghostlight.model.Progress;
import ghostlight.model.StoreInfo;
import ghostlight.store.StoreFiles;
import ghostlight.store.Warnings;
import ghostlight.store.database.SqliteFile;
import ghostlight.store.database.SqliteRows;
import ghostlight.store.mem0.Mem0Payload;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One collection of Qdrant's local mode: a SQLite file of pickled points. */
record LocalQdrant(Path collection) implements Mem0Source {
    private static final String FILE = "storage.sqlite";
    private static final int MAX_POINTS = 1_000_000;
    private static final int MAX_POINT_BYTES = 8 << 20;

    @SuppressWarnings("ArrayRecordComponent") // Read once, and never compared.
    private record Point(int row, byte[] pickle) {}

    /** Without those in which Mem0 keeps entities or notes on itself. */
    static List<Path> collectionsIn(Path qdrant) {
        return StoreFiles.entries(qdrant.resolve("collection")).stream()
                .filter(collection -> !StoreFiles.name(collection).matches(".*_entities|mem0migrations"))
                .toList();
    }

    /** Takes Qdrant's folder, the one above it, a collection's folder or its file. */
    static Optional<Mem0Source> at(Path path) {
        Path folder = StoreFiles.name(path).equals(FILE) ? StoreFiles.folderOf(path) : path;
        List<LocalQdrant> found = Stream.of(List.of(folder), collectionsIn(path), collectionsIn(path.resolve("qdrant")))
                .flatMap(List::stream)
                .filter(collection -> SqliteFile.has(collection.resolve(FILE), "points", "point"))
                .map(LocalQdrant::new)
                .toList();
        if (found.size() > 1) {
            throw new GhostlightException(Message.of(
                    "store.mem0.severalCollections",
                    found.stream().map(each -> each.collection().toString()).collect(Collectors.joining(", "))));
        }
        return found.stream().findFirst().map(Mem0Source.class::cast);
    }

    @Override
    public StoreInfo info() {
        return new StoreInfo("mem0-python", Message.of("store.kind.mem0Python"), collection);
    }

    @Override
    public Path file() {
        return collection.resolve(FILE);
    }

    @Override
    public boolean isExport() {
        return false;
    }

    @Override
    public List<Path> neighbourhood() {
        Path root = StoreFiles.folderOf(StoreFiles.folderOf(collection));
        return List.of(root, StoreFiles.folderOf(root));
    }

    @Override
    public Items read(Progress progress) {
        List<Item> items = new ArrayList<>();
        Warnings warnings = new Warnings(FILE);
        try (SqliteRows rows = SqliteRows.begin(file(), Map.of(), false)) {
            int count = rows.query("SELECT count(*) FROM points", result -> result.getInt(1))
                    .get(0);
            if (count > MAX_POINTS) {
                throw new GhostlightException(Message.of("store.tooManyRows", file().toString(), MAX_POINTS));
            }
            rows.each(
                    "SELECT rowid, CASE WHEN length(point) <= " + MAX_POINT_BYTES
                            + " THEN point END FROM points ORDER BY rowid",
                    result -> new Point(result.getInt(1), Objects.requireNonNullElse(result.getBytes(2), new byte[0])),
                    point -> {
                        progress.report(Message.of("store.reading", FILE), (double) items.size() / count);
                        try {
                            items.add(item(point));
                        } catch (GhostlightException e) {
                            warnings.atRow(point.row(), Message.of("store.skipped", e.explanation()));
                        }
                    });
        }
        return new Items(items, warnings.messages());
    }

    private static Item item(Point point) {
        if (point.pickle().length == 0) {
            throw new GhostlightException(Message.of("store.pickle.emptyOrLarge", MAX_POINT_BYTES >> 20));
        }
        JsonNode fields = Pickle.parse(point.pickle());
        if (fields.get("payload") instanceof ObjectNode payload
                && Mem0Payload.of(payload).isPresent()
                && !fields.path("id").asText("").isEmpty()) {
            return new Item(fields.path("id").asText(), new Place(FILE, point.row(), point.row()), payload);
        }
        throw new GhostlightException(Message.of("store.mem0.noMemory"));
    }
}
