package ghostlight.store.hosts;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import ghostlight.model.Keys;
import ghostlight.model.Memory;
import ghostlight.store.ReadOnlySqlite;
import ghostlight.text.FullDates;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How often OpenClaw's own log says that each memory was recalled. A missing or unreadable log counts nothing. */
public final class OpenClawRecalls {
    private static final String NOTES = "short-term-recall";
    /** The database holds other plugins' state too, which is never read. */
    private static final String QUERY = "SELECT namespace, entry_key, value_json FROM plugin_state_entries"
            + " WHERE plugin_id = 'memory-core' AND namespace IN ('" + NOTES + "', 'memory-host.events')";

    private static final ObjectMapper JSON = new ObjectMapper();

    private final Path workspace;
    private final Map<String, List<Memory>> files;
    private final Map<String, Integer> counts = new HashMap<>();

    private OpenClawRecalls(Path workspace, List<Memory> memories) {
        this.workspace = workspace;
        this.files = memories.stream()
                .collect(Collectors.groupingBy(memory -> memory.place().file()));
    }

    /** By memory id. */
    public static Map<String, Integer> count(Path workspace, List<Memory> memories) {
        OpenClawRecalls recalls = new OpenClawRecalls(workspace, memories);
        Path database = workspace.resolveSibling("state").resolve("openclaw.sqlite");
        if (Files.isRegularFile(database)) {
            recalls.readDatabase(database);
        }
        if (recalls.counts.isEmpty()) {
            HostSettings.read(workspace.resolve("memory/.dreams/short-term-recall.json"))
                    .path("entries")
                    .forEach(recalls::addTally);
        }
        return recalls.counts;
    }

    private void readDatabase(Path database) {
        try (Connection connection = ReadOnlySqlite.open(database);
                Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(QUERY)) {
            List<String> ownKeys = Stream.of(workspace, workspace.toRealPath())
                    .map(OpenClawRecalls::keyOf)
                    .toList();
            while (rows.next()) {
                String owner = String.valueOf(rows.getString(2)).replaceFirst(":.*", "");
                if (ownKeys.stream().anyMatch(key -> key.startsWith(owner))) {
                    JsonNode value = JSON.readTree(String.valueOf(rows.getString(3)));
                    if (NOTES.equals(rows.getString(1))) {
                        addTally(value.path("value"));
                    } else {
                        addSearch(value.path("event"));
                    }
                }
            }
        } catch (SQLException | IOException e) {
            counts.clear();
        }
    }

    /** Daily notes only grow, so the lines of a tally still hold. */
    private void addTally(JsonNode tally) {
        add(tally, tally.path("recallCount").asInt());
    }

    /** Hits in standing files have no tally, and their lines hold only until the file next changes. */
    private void addSearch(JsonNode event) throws IOException {
        if (!event.path("type").asText().equals("memory.recall.skipped")) {
            return;
        }
        Instant time = FullDates.instant(event.path("timestamp").asText()).orElse(Instant.MIN);
        for (JsonNode hit : event.path("results")) {
            String file = hit.path("path").asText();
            if (files.containsKey(file)
                    && time.isAfter(
                            Files.getLastModifiedTime(workspace.resolve(file)).toInstant())) {
                add(hit, 1);
            }
        }
    }

    private void add(JsonNode hit, int times) {
        for (Memory memory : files.getOrDefault(hit.path("path").asText(), List.of())) {
            if (times > 0
                    && memory.place().line() <= hit.path("endLine").asInt()
                    && memory.place().lastLine() >= hit.path("startLine").asInt()) {
                counts.merge(memory.id(), times, Integer::sum);
            }
        }
    }

    private static String keyOf(Path workspace) {
        return HexFormat.of()
                .formatHex(Keys.sha256(workspace.toString().replace('\\', '/').getBytes(StandardCharsets.UTF_8)));
    }
}
