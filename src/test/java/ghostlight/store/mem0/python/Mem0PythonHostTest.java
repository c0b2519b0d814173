package ghostlight.store.mem0.python;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import ghostlight.model.Memory;
import ghostlight.model.Progress;
import ghostlight.model.Standing;
import ghostlight.store.Curator;
import ghostlight.store.Store;
import ghostlight.store.TestStores;
import ghostlight.store.hosts.InstalledHost;
import ghostlight.testing.CommandLine;
import ghostlight.testing.FakeEmbeddings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("host")
class Mem0PythonHostTest {
    private static final String LISBON = "User lives in Lisbon";
    private static final String BERLIN = "User lives in Berlin";
    private static final String MILL = "User works at Red Mill";

    @TempDir
    Path home;

    private final FakeEmbeddings embeddings = new FakeEmbeddings();
    private InstalledHost python;
    private Path store;

    @BeforeEach
    void configure() throws IOException {
        python = new InstalledHost("python-sdks", home);
        store = home.resolve("qdrant/collection/mem0");
        Map<String, Object> model = Map.of(
                "provider",
                "openai",
                "config",
                Map.of("model", FakeEmbeddings.MODEL, "api_key", "none", "openai_base_url", embeddings.url()));
        new ObjectMapper()
                .writeValue(
                        home.resolve("mem0.json").toFile(),
                        Map.of(
                                "embedder",
                                model,
                                "llm",
                                model,
                                "history_db_path",
                                home.resolve("history.db").toString(),
                                "vector_store",
                                Map.of(
                                        "config",
                                        Map.of(
                                                "path",
                                                home.resolve("qdrant").toString(),
                                                "embedding_model_dims",
                                                FakeEmbeddings.DIMENSIONS))));
    }

    @AfterEach
    void stop() {
        embeddings.close();
    }

    @Test
    void theSdksSearchReturnsOnlyTheNewValuesAndAnUndoBringsTheOldBack() throws Exception {
        assertThat(agent(LISBON, MILL, BERLIN)).containsExactlyInAnyOrder(LISBON, MILL, BERLIN);
        CommandLine cli = new CommandLine(home.resolve("ghostlight"));
        String fix = CommandLine.suggestions(cli.audit(store), "ghost-memory");
        assertThat(cli.run("apply", store, "--approve", fix).out()).contains("mem0_changes.py");
        Curator curator = Curator.of(store);
        curator.apply(curator.rewrite(MILL, "User works at 蓝院"), curator.addBeside(MILL, "User keeps bees"));

        assertThat(python.run(script("apply"))).contains("Changes applied: 3");

        assertThat(agent()).containsExactlyInAnyOrder(BERLIN, "User works at 蓝院", "User keeps bees");
        assertThat(curator.source().read(Progress.NONE).warnings()).isEmpty();
        assertThat(cli.audit(store).get("findings").findValuesAsText("rule")).isSubsetOf("unchecked");

        assertThat(cli.run("undo", store).status()).isZero();
        assertThat(cli.run("undo", store).status()).isZero();
        python.run(script("apply"));

        assertThat(agent()).containsExactlyInAnyOrder(LISBON, MILL, BERLIN);
        assertThat(CommandLine.suggestions(cli.audit(store), "ghost-memory")).isEqualTo(fix);
    }

    @Test
    void theScriptUndoesByItselfAndWritesNothingOnAConflict() throws Exception {
        agent(LISBON, MILL);
        Curator curator = Curator.of(store);
        curator.apply(curator.retire(LISBON));
        python.run(script("apply"));
        assertThat(TestStores.withText(curator.memories(), LISBON).standing()).isEqualTo(Standing.RETIRED);
        python.run(script("undo"));
        curator.apply(curator.rewrite(LISBON, BERLIN), curator.retire(MILL));
        assertThat(agent("edit User works at Red Mill Labs")).contains(LISBON);

        assertThat(python.command(script("apply")).start().waitFor()).isEqualTo(3);

        python.run(script("discard"));
        Store.Contents contents = curator.source().read(Progress.NONE);
        assertThat(contents.warnings()).isEmpty();
        assertThat(contents.memories().stream()
                        .filter(memory -> memory.standing() == Standing.STORED)
                        .map(Memory::text))
                .containsExactlyInAnyOrder(LISBON, "User works at Red Mill Labs");
    }

    private Object[] script(String command) {
        return new Object[] {
            python.file("bin/python"),
            store.resolve(".ghostlight/changes/mem0_changes.py"),
            command,
            "--config",
            "mem0.json"
        };
    }

    private List<String> agent(String... facts) throws Exception {
        Path program = Path.of(getClass().getResource("agent.py").toURI());
        return python.run(Stream.concat(Stream.of(python.file("bin/python"), program), Stream.of(facts))
                        .toArray())
                .lines()
                .toList();
    }
}
