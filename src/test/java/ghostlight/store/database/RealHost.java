package ghostlight.store.database;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import ghostlight.store.hosts.InstalledHost;
import ghostlight.testing.CommandLine;
import ghostlight.testing.FakeEmbeddings;
import ghostlight.testing.Fixtures;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/** A real host with a database, and what every such host must agree with after a write-back from the command line. */
public record RealHost(InstalledHost host, List<Object> command, FakeEmbeddings embeddings) {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final String LISBON = "User lives in Lisbon";
    private static final String BERLIN = "User moved to Berlin";
    private static final String TWO_FACTS = "The Tidepool dev server listens on port 8080. Deploys happen on Tuesdays.";
    private static final String NEW_PORT = "The Tidepool dev server now listens on port 9090";

    public static RealHost python(String name, Object where, Path home, FakeEmbeddings embeddings) {
        InstalledHost host = new InstalledHost("python-sdks", home);
        return new RealHost(
                host, List.of(host.file("bin/python"), script("database_hosts.py"), name, where), embeddings);
    }

    public static RealHost mem0TypeScript(Path home, FakeEmbeddings embeddings) {
        InstalledHost host = new InstalledHost("mem0-ts", home);
        return new RealHost(host, List.of("node", script("mem0.cjs"), host.file("")), embeddings);
    }

    /** Each call is a name and its arguments, with bars between them. Returns what each search found. */
    public List<List<String>> call(String... calls) throws IOException, InterruptedException {
        String json = JSON.writeValueAsString(
                Stream.of(calls).map(call -> call.split("\\|", -1)).toList());
        String printed = host.run(Stream.concat(command.stream(), Stream.of(embeddings.url(), json))
                .toArray());
        List<List<String>> results = new ArrayList<>();
        for (String line : printed.lines().filter(text -> text.startsWith("[")).toList()) {
            results.add(List.of(JSON.readValue(line, String[].class)));
        }
        return results;
    }

    /** The host writes; Ghostlight retires one memory and rewrites another; the host searches; then undo. */
    public void agreesWithAFixAndItsUndo(Object store, Callable<List<String>> rows) throws Exception {
        call(
                "add|mara|" + LISBON,
                "add|mara|" + TWO_FACTS,
                "add|joao|" + LISBON,
                "add|mara|" + BERLIN,
                "add|mara|" + NEW_PORT);
        List<String> original = rows.call();
        CommandLine cli = new CommandLine(host.home().resolve("ghostlight"));
        CommandLine.Result audit = cli.run(
                "audit",
                store,
                "--format=json",
                "--embedding-endpoint",
                embeddings.url(),
                "--embedding-model",
                FakeEmbeddings.MODEL);
        assertThat(audit.status()).as(audit.err()).isZero();

        CommandLine.Result applied =
                cli.run("apply", store, "--approve", CommandLine.suggestions(audit.json(), "ghost-memory"));

        assertThat(applied.status()).as(applied.err()).isZero();
        List<List<String>> found = call(
                "search|mara|User lives in",
                "search|mara|Tidepool port 8080",
                "search|mara|Deploys happen on Tuesdays",
                "search|joao|User lives in");
        assertThat(found.get(0)).contains(BERLIN).doesNotContain(LISBON);
        assertThat(found.get(1)).contains(NEW_PORT).noneMatch(text -> text.contains("8080"));
        assertThat(found.get(2).get(0)).contains("Tuesdays").doesNotContain("8080");
        assertThat(found.get(3)).containsExactly(LISBON);
        assertThat(CommandLine.findings(cli.run("audit", store, "--format=json").json(), "ghost-memory"))
                .isEmpty();

        CommandLine.Result undone = cli.run("undo", store);

        assertThat(undone.status()).as(undone.err()).isZero();
        assertThat(rows.call()).isEqualTo(original);
        assertThat(call("search|mara|User lives in Lisbon").get(0)).first().isEqualTo(LISBON);
    }

    private static Path script(String name) {
        return Fixtures.path("").resolveSibling("hosts").resolve(name);
    }
}
