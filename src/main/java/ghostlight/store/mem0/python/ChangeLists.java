package ghostlight.store.mem0.python;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.store.OwnFolder;
import ghostlight.store.StoreFiles;
import ghostlight.store.database.Row;
import ghostlight.store.database.RowChange;
import ghostlight.text.FullDates;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The folder of change lists, with the script that applies them. The script notes in each list what became of it. */
record ChangeLists(Path folder) {
    static final String SCRIPT = "mem0_changes.py";

    private static final int FORMAT_VERSION = 1;
    private static final int MAX_MEGABYTES = 128;
    private static final Pattern NAME = Pattern.compile("changes-(\\d{6})\\.json");
    private static final ObjectMapper JSON = new ObjectMapper();

    /** In the store's own part of {@code .ghostlight}, where write-back keeps its history. */
    static ChangeLists of(Path location) {
        Path own = Files.isDirectory(location)
                ? location.resolve(OwnFolder.NAME)
                : location.resolveSibling(OwnFolder.NAME).resolve(OwnFolder.partFor(location));
        return new ChangeLists(own.resolve(OwnFolder.CHANGES));
    }

    List<RowChange> waiting() {
        return changes(list -> list.path("state").asText().equals("waiting"));
    }

    List<RowChange> appliedAfter(Instant time) {
        return changes(list -> list.path("state").asText().equals("applied")
                && FullDates.instant(list.path("settled").asText())
                        .filter(time::isBefore)
                        .isPresent());
    }

    /** The list appears whole or not at all. The caller holds write-back's lock. */
    void add(List<RowChange> changes) {
        ObjectNode list =
                JSON.createObjectNode().put("formatVersion", FORMAT_VERSION).put("state", "waiting");
        ArrayNode entries = list.putArray("changes");
        for (RowChange change : changes) {
            ObjectNode entry = entries.addObject().put("id", change.row().key().get(0));
            entry.set("before", json(change.before()));
            entry.set("after", json(change.after()));
        }
        int last = files().stream()
                .mapToInt(file -> Integer.parseInt(StoreFiles.name(file).replaceAll("\\D", "")))
                .max()
                .orElse(0);
        try (InputStream script = Objects.requireNonNull(ChangeLists.class.getResourceAsStream(SCRIPT))) {
            Files.createDirectories(folder);
            publish(SCRIPT, script.readAllBytes());
            publish(
                    String.format(Locale.ROOT, "changes-%06d.json", last + 1),
                    JSON.writerWithDefaultPrettyPrinter().writeValueAsBytes(list));
        } catch (IOException e) {
            throw new GhostlightException(
                    Message.of("store.mem0.cannotSave", folder.toString(), String.valueOf(e.getMessage())), e);
        }
    }

    private void publish(String name, byte[] bytes) throws IOException {
        Path draft = folder.resolve("draft");
        Files.deleteIfExists(draft);
        Files.write(draft, bytes, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE, StandardOpenOption.SYNC);
        Files.move(draft, folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
    }

    private List<Path> files() {
        return StoreFiles.entries(folder).stream()
                .filter(file -> NAME.matcher(StoreFiles.name(file)).matches())
                .toList();
    }

    private List<RowChange> changes(Predicate<JsonNode> wanted) {
        return files().stream()
                .map(ChangeLists::read)
                .filter(wanted)
                .flatMap(list -> list.path("changes").valueStream())
                .map(entry -> new RowChange(
                        PayloadRows.idOf(entry.path("id").asText()),
                        row(entry.path("before")),
                        row(entry.path("after"))))
                .toList();
    }

    private static JsonNode read(Path file) {
        Message unreadable = Message.of("store.mem0.badList", file.toString());
        try {
            JsonNode list = JSON.readTree(StoreFiles.read(file, file.toString(), MAX_MEGABYTES));
            if (list.path("formatVersion").asInt() != FORMAT_VERSION) {
                throw new GhostlightException(unreadable);
            }
            return list;
        } catch (IOException e) {
            throw new GhostlightException(unreadable, e);
        }
    }

    private static JsonNode json(@Nullable Row row) {
        return row == null ? JSON.nullNode() : PayloadRows.payloadOf(row);
    }

    private static @Nullable Row row(JsonNode payload) {
        return payload.isObject() ? PayloadRows.of(payload) : null;
    }
}
