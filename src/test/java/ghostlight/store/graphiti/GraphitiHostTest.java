package ghostlight.store.graphiti;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import ghostlight.model.ConflictException;
import ghostlight.model.Edit;
import ghostlight.model.EmbeddingModel;
import ghostlight.model.Message;
import ghostlight.model.Receipt;
import ghostlight.model.ServerUrl;
import ghostlight.store.Curator;
import ghostlight.store.TestStores;
import ghostlight.store.database.DatabaseStore;
import ghostlight.store.database.Login;
import ghostlight.store.hosts.InstalledHost;
import ghostlight.testing.CommandLine;
import ghostlight.testing.FakeEmbeddings;
import ghostlight.web.Embeddings;
import ghostlight.writeback.rows.DatabaseWriteBack;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Real Graphiti, with a scripted model, writes to real Neo4j. One server and one agent serve all the tests. */
@Tag("host")
@Timeout(value = 10, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class GraphitiHostTest {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final String LISBON = "Kim lives in Lisbon";
    private static final String BERLIN = "Kim lives in Berlin";

    private static Neo4jServer server;
    private static FakeEmbeddings embeddings;
    private static Process agent;
    private static Bolt bolt;

    @TempDir
    Path folder;

    private CommandLine cli;

    @BeforeAll
    static void start(@TempDir Path serverHome, @TempDir Path agentHome) throws Exception {
        server = new Neo4jServer(serverHome);
        embeddings = new FakeEmbeddings();
        InstalledHost python = new InstalledHost("python-sdks", agentHome);
        ProcessBuilder command = python.command(
                python.file("bin/python"),
                Path.of(GraphitiHostTest.class.getResource("agent.py").toURI()),
                "bolt://127.0.0.1:" + server.port,
                embeddings.url(),
                FakeEmbeddings.MODEL);
        command.environment().put("NEO4J_PASSWORD", Neo4jServer.PASSWORD);
        agent = command.redirectError(ProcessBuilder.Redirect.INHERIT).start();
        bolt = new Bolt(login(""));
    }

    @AfterAll
    static void stop() {
        Optional.ofNullable(bolt).ifPresent(Bolt::close);
        Optional.ofNullable(agent).ifPresent(Process::destroyForcibly);
        Optional.ofNullable(embeddings).ifPresent(FakeEmbeddings::close);
        Optional.ofNullable(server).ifPresent(Neo4jServer::close);
    }

    @BeforeEach
    void startAfresh() throws IOException {
        cypher("MATCH (n) DETACH DELETE n");
        cli = new CommandLine(folder.resolve("home")).with("NEO4J_PASSWORD", Neo4jServer.PASSWORD);
        learn(LISBON, "LIVES_IN", "Lisbon", "2025-01-05", "");
        learn("Kim works at Red Mill", "WORKS_AT", "Red Mill", "2025-02-01", "");
    }

    @Test
    void anInvalidatedFactLeavesTheDefaultSearchAndTheSummariesAndComesBackWhole() throws IOException {
        learn(BERLIN, "LIVES_IN", "Berlin", "2026-03-14", LISBON);
        cypher(
                "MATCH ()-[e {fact: 'Kim lives in Lisbon'}]->() SET e += {n: 3, on: date('2025-01-05'), span: duration('P1M2D'), at: point({x: 1, y: 2}), flags: [true]}");
        assertThat(ask("search", "Kim lives")).contains(LISBON, BERLIN);
        assertThat(ask("entities", "Kim").toString()).contains(LISBON);
        List<String> before = dump();

        CommandLine.Result applied =
                cli.run("apply", url(""), "--approve", CommandLine.suggestions(audit(""), "ghost-memory"));

        assertThat(applied.status()).as(applied.err()).isZero();
        assertThat(ask("search", "Kim lives")).contains(BERLIN).doesNotContain(LISBON);
        assertThat(ask("entities", "Kim").toString()).contains(BERLIN).doesNotContain(LISBON);
        assertThat(audit("").get("findings").findValuesAsText("rule")).isSubsetOf("unchecked");
        assertThat(cli.run("undo", url("")).status()).isZero();
        assertThat(dump()).isEqualTo(before);
    }

    @Test
    void aMissedContradictionIsInvalidatedForSearchesThatFilterWithAWarning() throws IOException {
        learn(BERLIN, "LIVES_IN", "Berlin", "2026-03-14", "");
        String options = "?retire=invalidate";

        CommandLine.Result applied =
                cli.run("apply", url(options), "--approve", CommandLine.suggestions(audit(options), "ghost-memory"));

        assertThat(applied.err()).contains("default search will still return it");
        assertThat(ask("filtered", "Kim lives")).contains(BERLIN).doesNotContain(LISBON);
        assertThat(cypher(
                        "MATCH ()-[e]->() WHERE e.expired_at IS NOT NULL RETURN e.fact, toString(date(e.invalid_at))"))
                .containsExactly("[\"" + LISBON + "\", \"2026-03-14\"]");
        assertThat(audit(options).get("findings").findValuesAsText("rule")).isSubsetOf("unchecked");

        learn("Kim owns a kayak", "OWNS", "kayak", "2026-04-01", "");
        assertThat(cli.run("undo", url(options)).status()).isZero();
        assertThat(ask("filtered", "Kim lives")).contains(LISBON);
        assertThat(ask("entities", "Kim").toString()).contains(LISBON, "Kim owns a kayak");
    }

    @Test
    void aFactThatNothingReplacedIsReinstated() throws IOException {
        learn("Kim speaks Portuguese", "SPEAKS", "Portuguese", "2025-03-01", "");
        learn("Kim speaks German", "SPEAKS", "German", "2026-03-01", "Kim speaks Portuguese");
        assertThat(ask("filtered", "Kim speaks")).doesNotContain("Kim speaks Portuguese");

        CommandLine.Result applied =
                cli.run("apply", url(""), "--approve", CommandLine.suggestions(audit(""), "wrong-retirement"));

        assertThat(applied.status()).as(applied.err()).isZero();
        assertThat(ask("filtered", "Kim speaks")).contains("Kim speaks Portuguese", "Kim speaks German");
    }

    @Test
    void aNewValueGetsAnEdgeAnEntityAndAVectorAndRewordedSummariesAreMended() throws IOException {
        cypher(
                "MATCH (n:Entity {name: 'Kim'}) SET n.summary = 'Kim resides in Lisbon. Kim commutes from Lisbon to Red Mill. Kim is tall.'");
        List<String> before = dump();
        DatabaseStore store = new Neo4j().open(login(""), folder);
        try {
            Curator curator = new Curator(
                    store,
                    new DatabaseWriteBack(
                            store,
                            () -> Optional.of(new Embeddings(
                                    new EmbeddingModel(embeddings.url(), FakeEmbeddings.MODEL), Map.of()))));
            Edit move = new Edit(
                    TestStores.withText(curator.memories(), LISBON),
                    "Kim lives in Oslo",
                    "Oslo",
                    Instant.parse("2026-05-01T00:00:00Z"),
                    null);
            assertThat(store.conversations())
                    .extracting(conversation -> conversation.turns().get(0).text())
                    .containsExactly(LISBON, "Kim works at Red Mill");
            assertThat(store.beforeWriteBack(List.of(move)))
                    .extracting(Message::key)
                    .containsExactly("graphiti.before.remove", "graphiti.summaryLoses", "graphiti.summaryKeeps");

            Receipt receipt = curator.apply(
                    move,
                    curator.rewrite("Kim works at Red Mill", "Kim works at Red Mill \"}) //"),
                    curator.addBeside(LISBON, "Kim keeps bees"));

            assertThat(receipt.notices()).isEqualTo(store.afterWriteBack());
            assertThat(ask("search", "Kim lives in Oslo"))
                    .startsWith("Kim lives in Oslo")
                    .doesNotContain(LISBON);
            assertThat(ask("search", "keeps bees")).startsWith("Kim keeps bees");
            assertThat(ask("entities", "Kim Oslo"))
                    .contains("Oslo: ", "Kim: Kim commutes from Lisbon to Red Mill. Kim is tall.");
            curator.undo();
            assertThat(dump()).isEqualTo(before);

            cypher("MATCH ()-[e {fact: 'Kim works at Red Mill'}]->() SET e.expired_at = datetime()");
            Edit stale = Edit.retire(TestStores.withText(curator.memories(), "Kim works at Red Mill"), null);
            assertThatThrownBy(() -> curator.apply(move, stale)).isInstanceOf(ConflictException.class);
            assertThat(ask("search", "Kim lives")).contains(LISBON);
        } finally {
            store.close();
        }
    }

    @Test
    void tlsIsCheckedAndNoFailureShowsThePassword() {
        assertThat(cli.run("audit", url("").replace("neo4j://", "neo4j+ssc://")).status())
                .isZero();
        assertThat(cli.run("audit", url("?sslrootcert=" + server.certificate).replace("neo4j://", "bolt+s://"))
                        .status())
                .isZero();
        for (String url : List.of(
                url("").replace("neo4j://", "bolt+s://"),
                url("?sslrootcert=/absent").replace("neo4j://", "bolt+s://"),
                url("/absent"),
                url("").replace("neo4j@", "neo4j:wisteria-0@"))) {
            CommandLine.Result result = cli.run("audit", url);
            assertThat(result.status()).as(url).isEqualTo(2);
            assertThat(result.err()).contains("127.0.0.1:" + server.port).doesNotContain("wisteria");
        }
    }

    private static String url(String options) {
        return "neo4j://neo4j@127.0.0.1:" + server.port + options;
    }

    private static Login login(String options) {
        return new Login(ServerUrl.parse(url(options)).address(), Neo4jServer.PASSWORD);
    }

    private JsonNode audit(String options) {
        CommandLine.Result result = cli.run("audit", url(options), "--format", "json");
        assertThat(result.status()).as(result.err()).isZero();
        return result.json();
    }

    private static List<String> cypher(String query) {
        try (Bolt.Cypher cypher = bolt.begin(true)) {
            List<String> rows =
                    cypher.query(query, Map.of(), row -> row.values().toString());
            cypher.commit();
            return rows;
        }
    }

    /** Every property of every node and edge, with its type. */
    private static List<String> dump() {
        return cypher(
                        "MATCH (n) OPTIONAL MATCH (n)-[e]->(m) UNWIND [n, e] AS x UNWIND keys(x) AS key WITH DISTINCT x, key, CASE x WHEN e THEN m.uuid END AS end"
                                + " RETURN x.uuid, end, key, x[key], valueType(x[key])")
                .stream()
                .sorted()
                .toList();
    }

    private static void learn(String fact, String predicate, String target, String day, String contradicts)
            throws IOException {
        send(Map.of(
                "fact",
                fact,
                "predicate",
                predicate,
                "source",
                "Kim",
                "target",
                target,
                "time",
                day + "T09:00:00+00:00",
                "contradicts",
                contradicts));
    }

    private static List<String> ask(String search, String query) throws IOException {
        return send(Map.of(search, query));
    }

    private static List<String> send(Map<String, String> command) throws IOException {
        Writer input = agent.outputWriter(StandardCharsets.UTF_8);
        input.write(JSON.writeValueAsString(command) + "\n");
        input.flush();
        String answer = agent.inputReader(StandardCharsets.UTF_8).readLine();
        assertThat(answer).as("The agent's answer to %s", command).isNotNull();
        return JSON.readTree(answer).valueStream().map(JsonNode::asText).toList();
    }
}
