package ghostlight.cli.reading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import ghostlight.app.AuditOptions;
import ghostlight.app.Ghostlight;
import ghostlight.app.Session;
import ghostlight.app.reading.Packets;
import ghostlight.app.reading.Reading;
import ghostlight.cli.Console;
import ghostlight.model.Progress;
import ghostlight.testing.CommandLine;
import ghostlight.testing.Fixtures;
import ghostlight.web.LoopbackServer;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReadingCommandsTest {
    @TempDir
    Path folder;

    private CommandLine cli;
    private Path store;

    @BeforeEach
    void writeStore() throws IOException {
        cli = new CommandLine(folder.resolve("home"));
        store = StudioStore.writeIn(folder);
    }

    @Test
    void anImportedAnswerIsAuditedAppliedAndStaysInTheTimeline() throws IOException {
        Map<String, String> before = Fixtures.bytesOf(store);
        Path reply = Files.writeString(
                folder.resolve("packets/reply.txt"),
                "\uFEFF" + StudioStore.replyTo(export().get(0)),
                StandardCharsets.UTF_16LE);
        assertThat(ghosts(cli.audit(store))).isEmpty();

        CommandLine.Result imported = cli.run("review", "import", store, reply.getParent());
        assertThat(imported.out())
                .as(imported.err())
                .contains("Kept 1 answer and dropped 0. 1 packet is marked as read.");
        assertThat(Fixtures.bytesOf(store)).isEqualTo(before);
        JsonNode audit = cli.audit(store, "--now", "2035-01-01", "--engine", "builtin");
        assertThat(ghosts(audit)).hasSize(1);

        assertThat(cli.run("apply", store, "--approve", CommandLine.suggestions(audit, "ghost-memory"))
                        .status())
                .isZero();
        assertThat(store.resolve("MEMORY.md"))
                .hasContent("# Studio\n\n- " + StudioStore.FRESH + "\n- The landlord is called Odile\n");
        JsonNode after = cli.audit(store);
        assertThat(ghosts(after)).isEmpty();
        assertThat(after.get("slots")
                        .valueStream()
                        .filter(slot -> slot.get("memories").size() > 1))
                .extracting(slot -> slot.get("current").asText())
                .containsExactly("ball mill");
        assertThat(export()).as("the reader's own wording is not read again").isEmpty();
    }

    @Test
    void aBadFileIsNamedAndTheOthersStillCount() throws IOException {
        Path good = Files.writeString(folder.resolve("good.txt"), StudioStore.replyTo(export().get(0)));
        Path chat = Files.writeString(folder.resolve("chat.txt"), "I cannot help with that.");

        CommandLine.Result result =
                cli.run("review", "import", store, chat, folder.resolve("gone.txt"), good, "--format", "json");

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("chat.txt holds no answer", "gone.txt: there is no such file");
        assertThat(result.json().get("kept").asInt()).isOne();
    }

    @Test
    void badCallsAreRefused() {
        assertThat(cli.run("review").status()).isEqualTo(2);
        assertThat(cli.run("review", "export", store, "--out", store.resolve("memory/x"))
                        .err())
                .contains("inside the store");
        assertThat(cli.run("review", "export", store, "--out", folder, "--budget", 1)
                        .err())
                .contains("from 8 to 4000");
        assertThat(cli.run("audit", store, "--engine", "llm").err()).contains("--endpoint", "no default");
        assertThat(cli.run("audit", store, "--engine", "model").err()).contains("ghostlight models install");
        assertThat(cli.run("models").out()).contains("Apache-2.0", "not installed");
    }

    @Test
    void theEndpointGetsNothingUntilThePersonAgrees() throws IOException {
        try (LoopbackServer server =
                new LoopbackServer(LoopbackServer.chat(StudioStore.replyTo(export().get(0)), "stop"))) {
            CommandLine.Result unasked =
                    cli.run("audit", store, "--engine", "llm", "--endpoint", server.address(), "--model", "tiny");
            assertThat(unasked.status()).isEqualTo(2);
            assertThat(unasked.err()).contains("1 packet of your memories", server.address(), "MEMORY.md", "--yes");
            assertThat(server.requests()).isEmpty();

            Object[] options = {"--engine", "llm", "--endpoint", server.address(), "--model", "tiny", "--yes"};
            assertThat(ghosts(cli.audit(store, options))).hasSize(1);
            assertThat(ghosts(cli.audit(store, options))).hasSize(1);
            assertThat(server.requests()).hasSize(1);
        }
    }

    @Test
    void atATerminalThePersonCanReadItAllAndSayNo() {
        StringWriter screen = new StringWriter();
        Console console = new Console(new PrintWriter(screen), new PrintWriter(screen));
        Iterator<String> typed = List.of("v", "", " Y ").iterator();
        Consent consent = new Consent(console, () -> Optional.of(typed.next()));
        try (Session session = Ghostlight.in(folder.resolve("home")).open(AuditOptions.of(store, List.of()))) {
            Packets packets = session.reading().prepare(Reading.DEFAULT_KILOBYTES, false, Progress.NONE);

            assertThatThrownBy(() -> consent.require(packets)).hasMessage("reading.send.declined");
            assertThat(screen.toString()).contains(StudioStore.STALE);
            consent.require(packets);
            assertThat(typed).isExhausted();
        }
    }

    private List<String> export() throws IOException {
        assertThat(cli.run("review", "export", store, "--out", folder.resolve("packets"))
                        .status())
                .isZero();
        List<String> packets = new ArrayList<>();
        try (Stream<Path> files = Files.list(folder.resolve("packets"))) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".md")).toList()) {
                packets.add(Files.readString(file));
            }
        }
        return packets;
    }

    private static List<JsonNode> ghosts(JsonNode audit) {
        return CommandLine.findings(audit, "ghost-memory");
    }
}
