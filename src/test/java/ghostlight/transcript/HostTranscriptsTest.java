package ghostlight.transcript;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import ghostlight.model.GhostlightException;
import ghostlight.model.Progress;
import ghostlight.model.Recall;
import ghostlight.model.Turn;
import ghostlight.model.Turn.Speaker;
import ghostlight.testing.Fixtures;
import io.airlift.compress.zstd.ZstdOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HostTranscriptsTest {
    private static final Path OPENCLAW = Fixtures.path("openclaw/transcript.jsonl");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"openclaw/transcript.jsonl", "openclaw/transcript-excerpt.sqlite", "openclaw"})
    void openClawsRepliesAreOneTurnEachAndWrappedCallsCountOnce(String fixture) {
        List<Turn> turns = turnsOf(Fixtures.path(fixture));

        assertThat(turns)
                .extracting(Turn::number, Turn::speaker, Turn::text, Turn::truncated)
                .containsExactly(
                        tuple(1, Speaker.USER, "Which port does the Tidepool dev server use?", false),
                        tuple(2, Speaker.ASSISTANT, "The Tidepool dev server listens on port 8080.", false),
                        tuple(3, Speaker.USER, "No, that changed. It is 9090 now.", false),
                        tuple(4, Speaker.ASSISTANT, "Sorry, port 9090 it is.", false));
        Recall hit = new Recall(null, "MEMORY.md", "- The Tidepool dev server listens on port 8080.", false);
        assertThat(turns.get(0).recalls()).hasSize(2).startsWith(hit);
        assertThat(turns.get(2).recalls()).containsExactly(hit);
    }

    @Test
    void claudeCodesToolResultsAndBookkeepingAreNotTheUsersWords() {
        List<Turn> turns = turnsOf(Fixtures.path("claude-code/transcript.jsonl"));

        assertThat(turns)
                .extracting(Turn::text)
                .containsExactly(
                        "Where do I live?",
                        "Checking my notes.\n\nYou live in Lisbon.",
                        "No, I moved to Berlin in March and joined Kestrel Robotics.",
                        "Noted.");
        assertThat(turns.get(0).recalls())
                .extracting(recall -> recall.file().replaceAll(".*/", ""), Recall::automatic)
                .containsExactly(tuple("AGENTS.md", true), tuple("MEMORY.md", true), tuple("user_location.md", false));
    }

    @Test
    void injectedMemoryIsARecallAndSubAgentsAreNotTheUser() throws IOException {
        Path file = Files.writeString(folder.resolve("s.jsonl"), """
                {"type":"user","sessionId":"s","isMeta":true,"message":{"role":"user","content":"Caveat"}}
                {"type":"user","sessionId":"s","message":{"role":"user","content":"<system-reminder>Be brief</system-reminder><relevant-memories>Desk 12</relevant-memories> Which desk?"}}
                {"type":"user","sessionId":"s","isSidechain":true,"message":{"role":"user","content":"Find the desk"}}
                {"type":"user","sessionId":"s","toolUseResult":{"file":{"filePath":"/src/Main.java","content":"class Main"}},"message":{"content":[{"type":"tool_result"}]}}
                {"type":"assistant","sessionId":"s","message":{"content":[{"type":"thinking","thinking":"Hm"},{"type":"text","text":"Desk"}]}}
                {"type":"user","sessionId":"s","message":{"content":[{"type":"text","text":"[Request interrupted by user]"}]}}
                """);

        List<Turn> turns = turnsOf(file);

        assertThat(turns)
                .extracting(Turn::text, Turn::truncated)
                .containsExactly(tuple("Which desk?", false), tuple("Desk", true));
        assertThat(turns.get(0).recalls()).containsExactly(new Recall(null, null, "Desk 12", false));
    }

    @Test
    void aCompressedSessionReadsLikeThePlainOne() throws IOException {
        Path file = folder.resolve("cold.jsonl.zst");
        try (OutputStream bytes = new ZstdOutputStream(Files.newOutputStream(file))) {
            Files.copy(OPENCLAW, bytes);
        }
        assertThat(turnsOf(file)).isEqualTo(turnsOf(OPENCLAW));

        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 200));
        assertThatThrownBy(() -> turnsOf(file)).isInstanceOf(GhostlightException.class);
    }

    @Test
    void aLiveDatabaseIsFollowedAndOneAtRestIsLeftAsItWas() throws IOException, SQLException {
        Path file = folder.resolve("agent #1.sqlite");
        Transcripts transcripts = new Transcripts();
        String event = "{\"type\":\"message\",\"message\":{\"role\":\"user\",\"content\":\"Hi\"}}";
        try (Connection host = DriverManager.getConnection("jdbc:sqlite:" + file);
                Statement statement = host.createStatement()) {
            statement.execute("PRAGMA journal_mode = WAL");
            statement.execute("CREATE TABLE transcript_events (session_id, seq, event_json)");
            for (int events = 1; events <= 2; events++) {
                statement.execute("INSERT INTO transcript_events VALUES ('s', " + events + ", '" + event + "')");
                assertThat(transcripts
                                .read(List.of(file), Progress.NONE)
                                .conversations()
                                .get(0)
                                .turns())
                        .hasSize(events);
            }
        }
        Map<String, String> before = Fixtures.bytesOf(folder);

        assertThat(turnsOf(file)).hasSize(2);
        assertThat(Fixtures.bytesOf(folder)).isEqualTo(before);
    }

    private static List<Turn> turnsOf(Path path) {
        Transcripts.Read read = new Transcripts().read(List.of(path), Progress.NONE);
        assertThat(read.warnings()).isEmpty();
        assertThat(read.conversations()).hasSize(1);
        return read.conversations().get(0).turns();
    }
}
