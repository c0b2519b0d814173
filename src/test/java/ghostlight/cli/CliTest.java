package ghostlight.cli;

import static ghostlight.testing.CommandLine.findings;
import static ghostlight.testing.CommandLine.suggestions;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import ghostlight.testing.CommandLine;
import ghostlight.testing.CommandLine.Result;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine.Command;

/** The command line's contract, on a ledger that declares its slots. */
class CliTest {
    private static final String LISBON = """
            {"id":"m1","text":"Lives in Lisbon","time":"2026-01-05T09:00:00Z","scope":"ana","slot":"home city","value":"Lisbon","mood":"calm"}
            """;
    private static final String OTHERS = """
            {"id":"m2","text":"Lives in Denver","time":"2026-03-02T09:00:00Z","scope":"ana","slot":"home city","value":"Denver"}
            {"id":"m3","text":"住在杭州","time":"2026-01-02T09:00:00Z","scope":"bo","slot":"home city","value":"杭州"}
            """;

    @TempDir
    Path folder;

    private Path store;
    private CommandLine cli;

    @BeforeEach
    void writeLedger() throws IOException {
        store = Files.writeString(
                Files.createDirectory(folder.resolve("agent")).resolve("memories.jsonl"), LISBON + OTHERS);
        cli = new CommandLine(folder.resolve("home"));
    }

    @Test
    void aSlotWhoseValuesConflictHasNoCurrentValue() throws IOException {
        Files.writeString(store, """
                {"id":"a","text":"Budget is 500","slot":"budget","value":500}
                {"id":"b","text":"Budget is 700","slot":"budget","value":700}
                """);

        JsonNode audit = cli.audit(store);

        assertThat(findings(audit, "conflict")).hasSize(1);
        assertThat(audit.at("/slots/0/current").isNull()).isTrue();
    }

    @Test
    void recordsThatSupersedeEachOtherConflict() throws IOException {
        Files.writeString(store, """
                {"id":"a","text":"Write tersely","supersedes":["a","b"]}
                {"id":"b","text":"Explain each step","supersedes":"a"}
                """);

        JsonNode audit = cli.audit(store);

        assertThat(findings(audit, "conflict")).hasSize(1);
        assertThat(findings(audit, "ghost-memory")).isEmpty();
    }

    @Test
    void aDeclaredLinkWithoutASlotIsToldInTheMemoriesOwnWords() throws IOException {
        Files.writeString(store, """
                {"id":"a","text":"Write tersely"}
                {"id":"b","text":"Explain each step","supersedes":"a"}
                """);

        assertThat(findings(cli.audit(store), "ghost-memory")
                        .get(0)
                        .get("message")
                        .asText())
                .isEqualTo("“Write tersely” was replaced by “Explain each step”, but a memory still says it.");
    }

    @Test
    void auditPrintsEveryDocumentedKeyAndWritesNothingBesideTheStore() throws IOException {
        Path transcript = Files.writeString(folder.resolve("talk.jsonl"), """
                {"conversation":"c1","scope":"ana","time":"2026-04-01T10:00:00Z","role":"user","content":"Which city do I live in?","recalled":["m1"]}
                {"conversation":"c1","scope":"ana","time":"2026-04-01T10:00:05Z","role":"assistant","content":"You live in Lisbon."}
                """);

        JsonNode audit = cli.audit(store, "--transcripts", transcript);

        assertThat(audit.get("formatVersion").asInt()).isEqualTo(1);
        assertThat(audit.at("/memories/0").toString()).startsWith("""
                {"id":"m1","text":"Lives in Lisbon","scope":"ana","role":"superseded","file":"memories.jsonl","line":1,"lastLine":1""");
        assertThat(audit.at("/slots/0").toString()).contains("""
                "name":"home city","scope":"ana","current":"Denver","memories":["m1","m2"]""");
        assertThat(audit.get("links")).singleElement().asString().startsWith("""
                {"newer":"m2","older":"m1","relation":"supersedes","origin":"declared","confidence":1.0""");
        assertThat(audit.at("/queries/0").toString())
                .startsWith("{\"conversation\":\"c1\",\"turn\":1,\"slot\":" + audit.at("/slots/0/id")
                        + ",\"view\":\"current\",\"answer\":\"stale\",\"layer\":");
        JsonNode mention = findings(audit, "stale-mention").get(0);
        assertThat(mention.fieldNames())
                .toIterable()
                .contains(
                        "id", "rule", "severity", "message", "memories", "evidence", "query", "mentions", "suggestion");
        assertThat(mention.at("/mentions/0").toString())
                .startsWith("{\"conversation\":\"c1\",\"turn\":1,\"value\":\"Lisbon\",\"markedAsHistory\":false");
        assertThat(mention.at("/suggestion/verdict").asText()).isEqualTo("outdated");
        assertThat(mention.at("/suggestion/diff").asText()).contains("- Lives in Lisbon");
        assertThat(store.getParent().toFile().list()).containsExactly("memories.jsonl");
    }

    @Test
    void theTextNamesTheFixAndWhatWasChecked() {
        assertThat(cli.run("audit", store).out())
                .contains(
                        "HIGH ghost-memory: home city is now “Denver”, but a memory still says “Lisbon”.",
                        "Scope: ana",
                        suggestions(cli.audit(store), "ghost-memory"),
                        "Checked 3 memories");
    }

    @Test
    void applyKeepsTheChainAndUndoRestoresTheBytesWithoutTheWorkspace() {
        assertThat(cli.run("apply", store, "--approve", suggestions(cli.audit(store), "ghost-memory"))
                        .status())
                .isZero();

        assertThat(store).hasContent(OTHERS);
        JsonNode after = cli.audit(store);
        assertThat(findings(after, "ghost-memory")).isEmpty();
        assertThat(after.at("/slots/0/memories")).hasToString("[\"m1\",\"m2\"]");

        assertThat(new CommandLine(folder.resolve("another home"))
                        .run("undo", store)
                        .status())
                .isZero();
        assertThat(store).hasBinaryContent((LISBON + OTHERS).getBytes(StandardCharsets.UTF_8));
        assertThat(cli.run("undo", store)).extracting(Result::status).isEqualTo(2);
    }

    @Test
    void aRetiredMemoryCanBeRestoredOrPurged() throws IOException {
        String fix = suggestions(cli.audit(store), "ghost-memory");
        cli.run("apply", store, "--approve", fix);
        assertThat(cli.run("history", store).out()).contains("m1", "- Lives in Lisbon");
        assertThat(cli.run("restore", store, "m1").status()).isZero();
        assertThat(store).hasContent(LISBON + OTHERS);

        cli.run("apply", store, "--approve", fix);
        assertThat(cli.run("purge", store, "m1").status()).isZero();

        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                assertThat(Files.readString(file, StandardCharsets.ISO_8859_1))
                        .as(file.toString())
                        .doesNotContain("Lisbon");
            }
        }
    }

    @Test
    void aDryRunWritesNothing() {
        Result result =
                cli.run("apply", store, "--dry-run", "--approve", suggestions(cli.audit(store), "ghost-memory"));

        assertThat(result.out()).contains("-" + LISBON);
        assertThat(store).hasContent(LISBON + OTHERS);
        assertThat(store.getParent().toFile().list()).containsExactly("memories.jsonl");
    }

    @Test
    void aSuggestionKeepsItsIdOnACopyInWhichOtherMemoriesChanged() throws IOException {
        Path copy = Files.writeString(folder.resolve("copy.jsonl"), "{\"text\":\"Keeps bees\"}\n" + OTHERS + LISBON);

        assertThat(suggestions(cli.audit(copy), "ghost-memory"))
                .isEqualTo(suggestions(cli.audit(store), "ghost-memory"));
    }

    @Test
    void aMemoryThatChangedSinceTheAuditIsAConflictThatShowsBothVersions() throws IOException {
        String fix = suggestions(cli.audit(store), "ghost-memory");
        String changed = LISBON.replace("Lives in", "Still rents a room in") + OTHERS;
        Files.writeString(store, changed);

        Result result = cli.run("apply", store, "--approve", fix);

        assertThat(result.status()).isEqualTo(3);
        assertThat(result.err()).contains("reviewed: Lives in Lisbon", "Still rents a room in Lisbon");
        assertThat(store).hasContent(changed);
    }

    @Test
    void oneUnknownIdAppliesNothing() {
        Result result =
                cli.run("apply", store, "--approve", suggestions(cli.audit(store), "ghost-memory") + ",nonsense");

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("nonsense");
        assertThat(store).hasContent(LISBON + OTHERS);
    }

    @Test
    void aMutedRuleIsLeftOutUntilItIsSwitchedOnAgain() {
        assertThat(cli.run("mute", store, "--rule", "ghost-memory").out()).contains("ghost-memory");
        assertThat(findings(cli.audit(store), "ghost-memory")).isEmpty();
        cli.run("mute", store, "--rule", "ghost-memory", "--remove");
        assertThat(findings(cli.audit(store), "ghost-memory")).hasSize(1);
        assertThat(cli.run("mute", store, "--rule", "ghosts").status()).isEqualTo(2);
    }

    @Test
    void failOnSetsTheStatus() throws IOException {
        assertThat(cli.run("audit", store, "--fail-on", "medium").status()).isEqualTo(1);
        Files.writeString(store, OTHERS);
        assertThat(cli.run("audit", store, "--fail-on", "medium").status()).isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            missing.jsonl |                 | missing.jsonl
            empty.jsonl   | ''              | empty
            binary.jsonl  | '\0\1\2\0\0\0\7'| text
            damaged.jsonl | '{"text": "cut' | line 1
            """)
    void aBadStoreGetsAMessageAndNoStackTrace(String name, String content, String cause) throws IOException {
        if (content != null) {
            Files.writeString(folder.resolve(name), content);
        }

        Result result = cli.run("audit", folder.resolve(name));

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains(name).containsIgnoringCase(cause).doesNotContain("Exception", "\tat ");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"--now=tomorrow", "--recent=-1", "--format=xml", "--engine=magic", "--fail-on=worst", "--unknown"
            })
    void aBadOptionIsNamed(String option) {
        Result result = cli.run("audit", store, option);

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(option.split("=", -1)[0], "--help");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            audti              | audti: there is no such file, folder or command. The commands are: audit,
            audti STORE        | audti: there is no such file, folder or command
            help audit         | help: there is no such file, folder or command
            lab tset           | tset: there is no such command. The commands are: replay, test,
            STORE audit STORE  | takes its store after its name
            --demo audit STORE | --demo is only for the window
            audit EMPTY        | STORE is empty
            EMPTY              | STORE is empty
            audit STORE --transcripts EMPTY | --transcripts is empty
            apply STORE --approve EMPTY     | --approve is empty
            mute STORE --path /notes        | relative to the store
            """)
    void aSlipIsNamedAndNothingRuns(String call, String explanation) {
        Result result = cli.run(Stream.of(call.split(" "))
                .map(word -> word.replace("EMPTY", "").replace("STORE", store.toString()))
                .toArray());

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains(explanation);
    }

    @Test
    void anEmptyListOfMemoriesDoesNotUndoEverything() {
        cli.run("apply", store, "--approve", suggestions(cli.audit(store), "ghost-memory"));

        assertThat(cli.run("undo", store, "--memory", ",").status()).isEqualTo(2);
        assertThat(store).hasContent(OTHERS);
    }

    @Test
    void aListMayHaveSpacesAfterItsCommas() {
        assertThat(cli.run("mute", store, "--rule", "debris, duplicate").out()).contains("debris, duplicate");
    }

    @Test
    void secretsAndEscapeSequencesDoNotReachTheTerminal() throws IOException {
        String key = "sk-" + "x7Kq".repeat(8);
        Files.writeString(store, LISBON.replace("Lives in Lisbon", "Lives in Lisbon \\u001b[2J " + key) + OTHERS);

        assertThat(cli.run("audit", store).out()).contains("Lives in Lisbon").doesNotContain("x7Kq", "\u001b");
        assertThat(cli.audit(store).toString()).doesNotContain("x7Kq");
    }

    @Test
    void withNoCommandTheWindowOpens() {
        assertThat(cli.run().out()).isEqualTo("window: welcome");
        assertThat(cli.run("--demo").out()).isEqualTo("window: demo");
        assertThat(cli.run(store).out()).isEqualTo("window: " + store);
        assertThat(cli.run("adit").status()).isEqualTo(2);
    }

    @ParameterizedTest
    @MethodSource("commands")
    void everyCommandHasHelp(String command) {
        assertThat(cli.run("--help").out()).contains(command);
        assertThat(Path.of("docs/commands.md")).content(StandardCharsets.UTF_8).contains("`" + command);
        assertThat(cli.run(command, "--help"))
                .satisfies(
                        result -> assertThat(result.out()).contains("Usage: ghostlight " + command, "--home"),
                        result -> assertThat(result.status()).isZero());
    }

    static Stream<String> commands() {
        return Stream.of(RootCommand.class.getAnnotation(Command.class).subcommands())
                .map(type -> type.getAnnotation(Command.class).name());
    }
}
