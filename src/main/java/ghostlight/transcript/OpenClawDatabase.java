package ghostlight.transcript;

import com.fasterxml.jackson.databind.JsonNode;
import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.store.ReadOnlySqlite;
import ghostlight.text.LineReader;
import io.airlift.compress.MalformedInputException;
import io.airlift.compress.zstd.ZstdInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** OpenClaw's database. It holds credentials too, so it is opened read-only and only the table of events is read. */
final class OpenClawDatabase {

    private static final String COLUMNS = "SELECT name FROM pragma_table_info('transcript_events')";

    private OpenClawDatabase() {}

    static void read(Path file, Reading reading) throws IOException {
        try (Connection connection = ReadOnlySqlite.open(file);
                Statement statement = connection.createStatement()) {
            Set<String> columns = columns(statement);
            if (!columns.containsAll(List.of("session_id", "seq", "event_json"))) {
                throw new NoTranscriptException(Message.of("transcript.otherDatabase", file.toString()));
            }
            String compressed = columns.contains("event_zstd") ? "event_zstd" : "NULL";
            try (ResultSet events = statement.executeQuery("SELECT session_id, seq, event_json, " + compressed
                    + " FROM transcript_events ORDER BY session_id, seq")) {
                while (events.next()) {
                    readEvent(events, file, reading);
                }
            }
        } catch (SQLException e) {
            throw new GhostlightException(Folders.unreadable(file, e), e);
        }
    }

    private static Set<String> columns(Statement statement) throws SQLException {
        Set<String> columns = new HashSet<>();
        try (ResultSet names = statement.executeQuery(COLUMNS)) {
            while (names.next()) {
                columns.add(names.getString(1));
            }
        }
        return columns;
    }

    private static void readEvent(ResultSet event, Path file, Reading reading) throws SQLException {
        String session = String.valueOf(event.getString(1));
        int sequence = event.getInt(2);
        JsonNode row;
        try {
            row = parse(event.getString(3), event.getBytes(4));
        } catch (IOException | MalformedInputException | IllegalStateException | IndexOutOfBoundsException e) {
            reading.warn(Message.of("transcript.skippedEvent", file.toString(), session, sequence));
            return;
        }
        reading.enter(session);
        reading.row(row, sequence);
    }

    private static JsonNode parse(@Nullable String json, byte @Nullable [] compressed) throws IOException {
        if (json != null) {
            return JsonRows.JSON.readTree(json);
        }
        if (compressed == null) {
            throw new IOException("The event is empty");
        }
        try (InputStream bytes = new ZstdInputStream(new ByteArrayInputStream(compressed))) {
            return JsonRows.JSON.readTree(bytes.readNBytes(LineReader.LIMIT));
        }
    }
}
