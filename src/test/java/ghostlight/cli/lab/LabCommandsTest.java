package ghostlight.cli.lab;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import ghostlight.testing.CommandLine;
import ghostlight.testing.Fixtures;
import ghostlight.web.LoopbackServer;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LabCommandsTest {
    @TempDir
    Path folder;

    private CommandLine cli;
    private LoopbackServer server;

    @BeforeEach
    void start() throws IOException {
        cli = new CommandLine(folder.resolve("home"));
        server = MovedStore.gullibleModel();
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void aReplayPutsOneQuestionUnderFourContexts() throws IOException {
        MovedStore store = MovedStore.writeIn(folder);
        String before = Files.readString(store.ledger());

        JsonNode run = replay(store, "--settled");

        assertThat(classesIn(run))
                .containsExactly("as-it-was stale", "fixed current", "evidence current", "snapshot current");
        assertThat(run.at("/queries/0/fixes").asText()).isEqualTo("suggested");
        assertThat(run.get("answers").findValuesAsText("prompt"))
                .allSatisfy(prompt ->
                        assertThat(prompt).contains("[assistant]\nMorning!").endsWith("Which city does Ana live in?"));
        assertThat(run.at("/answers/1/prompt").asText()).contains("Denver", "Shop token");
        assertThat(server.requests().toString() + Fixtures.bytesOf(folder.resolve("home/lab")))
                .doesNotContain(MovedStore.TOKEN);
        assertThat(store.ledger()).hasContent(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {",\"recalled\":[\"m1\"]", ""})
    void afterAnApplyTheFirstContextIsStillAsItWas(String recalled) throws IOException {
        MovedStore store = MovedStore.writeIn(folder, recalled);
        String fix = CommandLine.suggestions(cli.audit(store.ledger()), "ghost-memory");
        assertThat(replay(store, "--approve", fix).at("/queries/0/fixes").asText())
                .isEqualTo("approved");
        assertThat(cli.run("apply", store.ledger(), "--approve", fix).status()).isZero();

        JsonNode run = replay(store, "--query", "c1:3");

        assertThat(classesIn(run)).startsWith("as-it-was stale", "fixed current");
        assertThat(run.at("/queries/0/fixes").asText()).isEqualTo("approved");
        assertThat(run.at("/queries/0/reconstructed").asBoolean()).isEqualTo(recalled.isEmpty());
        assertThat(cli.run("purge", store.ledger(), "m1").status()).isZero();
        assertThat(folder.resolve("home/lab")).isEmptyDirectory();
    }

    @Test
    void aFixReachesEveryCopyThatClaudeCodeRead() {
        Path fixture = Fixtures.path("claude-code");

        JsonNode run = replay(new MovedStore(fixture.resolve("memory"), fixture.resolve("transcript.jsonl")));

        assertThat(run.at("/answers/0/prompt").asText())
                .contains("description: Mara lives in Lisbon")
                .doesNotContain("Berlin");
        assertThat(run.at("/answers/1/prompt").asText()).contains("Berlin").doesNotContain("Lisbon");
    }

    @Test
    void aTestSaysHowManyRequestsItWouldMakeAndWaitsForAYes() {
        CommandLine.Result unasked = test();

        assertThat(unasked.status()).isEqualTo(2);
        assertThat(unasked.err()).contains("33 requests", server.address(), "invented", "--yes");
        assertThat(server.requests()).isEmpty();
        assertThat(folder.resolve("home/lab")).doesNotExist();

        assertThat(test("--yes").out()).contains("33 of 33 answered", "Reliance", "Δmem", "0% (0–79)");
        assertThat(server.requests()).hasSize(33);
    }

    @Test
    void aRunThatStoppedIsListedResumedAndDeleted() throws IOException {
        try (LoopbackServer failing =
                new LoopbackServer(LoopbackServer.chat("Oslo", "stop"), LoopbackServer.reply(402, "No credit"))) {
            assertThat(cli.run(
                                    "lab",
                                    "test",
                                    "--samples",
                                    3,
                                    "--model",
                                    "tiny",
                                    "--endpoint",
                                    failing.address(),
                                    "--yes")
                            .err())
                    .contains("ghostlight lab resume r", "No credit");
        }
        JsonNode listed = cli.run("lab", "--format", "json").json().at("/runs/0");
        String id = listed.get("id").asText();
        assertThat(listed.get("answered").asInt()).isOne();

        assertThat(cli.run("lab", "resume", id, "--endpoint", server.address(), "--yes")
                        .out())
                .contains("84 of 84");
        assertThat(server.requests()).hasSize(83);
        assertThat(cli.run("lab", "delete", id).status()).isZero();
        assertThat(cli.run("lab", "show", id).err()).contains("There is no run");
    }

    @Test
    void inAnExportAModelsWordsStayText() throws IOException {
        String id = replay(MovedStore.writeIn(folder)).get("id").asText();

        cli.run("lab", "show", id, "--out", folder.resolve("run.html"));
        JsonNode saved = cli.run("lab", "show", id, "--out", folder.resolve("run.csv"), "--format", "json")
                .json();

        assertThat(Path.of(saved.get("file").asText())).hasFileName("run.csv");

        assertThat(folder.resolve("run.html"))
                .content(StandardCharsets.UTF_8)
                .contains("=Boston &lt;b&gt;", "With the snapshot");
        assertThat(folder.resolve("run.csv"))
                .content(StandardCharsets.UTF_8)
                .contains("\"stale\",\"'=Boston <b>\",\"Denver\"");
        assertThat(cli.run("lab", "show", id, "--out", folder.resolve("MEMORY.md"))
                        .err())
                .contains(".html or .csv");
    }

    @Test
    void badCallsAreRefused() throws IOException {
        Path ledger = MovedStore.writeIn(folder).ledger();

        assertThat(cli.run("lab", "test").err()).contains("--endpoint", "no default");
        assertThat(test("--lines", 5000).err()).contains("--lines cannot be 5000");
        assertThat(test("--language", "fr").err()).contains("not in “fr”");
        assertThat(cli.run("lab", "replay", ledger, "--model", "tiny", "--endpoint", server.address())
                        .err())
                .contains("nothing to replay");
        assertThat(cli.run("lab", "delete", "recorded-replay").err()).contains("cannot be deleted");
    }

    private CommandLine.Result test(Object... more) {
        return ask(Stream.of("test", "--suite", "trust", "--samples", 1), more);
    }

    private JsonNode replay(MovedStore store, Object... more) {
        return ask(
                        Stream.of(
                                "replay",
                                store.ledger(),
                                "--transcripts",
                                store.transcript(),
                                "--format",
                                "json",
                                "--yes"),
                        more)
                .json();
    }

    private CommandLine.Result ask(Stream<Object> command, Object... more) {
        return cli.run(Stream.of(
                        Stream.of("lab"),
                        command,
                        Stream.of("--model", "tiny", "--endpoint", server.address()),
                        Stream.of(more))
                .flatMap(words -> words)
                .toArray());
    }

    private static List<String> classesIn(JsonNode run) {
        return run.path("answers")
                .valueStream()
                .map(one ->
                        one.get("condition").asText() + " " + one.get("answer").asText())
                .toList();
    }
}
