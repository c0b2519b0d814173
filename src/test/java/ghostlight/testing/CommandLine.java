package ghostlight.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import ghostlight.cli.Cli;
import ghostlight.cli.Console;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs commands in this process, with a workspace of their own. */
public final class CommandLine {
    public record Result(int status, String out, String err) {
        public JsonNode json() {
            try {
                return new ObjectMapper().readTree(out);
            } catch (IOException e) {
                throw new AssertionError("Not JSON: " + out + err, e);
            }
        }
    }

    private final Map<String, String> environment;

    public CommandLine(Path home) {
        environment = new HashMap<>(Map.of(
                "GHOSTLIGHT_HOME",
                home.toString(),
                "GHOSTLIGHT_MODELS",
                home.resolve("models").toString(),
                "GHOSTLIGHT_SERVERS",
                home.resolveSibling(home.getFileName() + "-servers").toString()));
    }

    public CommandLine with(String variable, String value) {
        environment.put(variable, value);
        return this;
    }

    public Result run(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Cli.run(
                Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new),
                new Console(new PrintWriter(out), new PrintWriter(err)),
                environment,
                (app, store, demo) ->
                        out.write("window: " + (demo ? "demo" : store == null ? "welcome" : store.store())));
        return new Result(status, out.toString(), err.toString());
    }

    /** The JSON of an audit that must succeed. */
    public JsonNode audit(Path store, Object... options) {
        Result result = run(Stream.concat(Stream.of("audit", store, "--format", "json"), Arrays.stream(options))
                .toArray());
        assertThat(result.status()).as(result.err()).isZero();
        return result.json();
    }

    public static List<JsonNode> findings(JsonNode audit, String rule) {
        return audit.get("findings")
                .valueStream()
                .filter(finding -> finding.get("rule").asText().equals(rule))
                .toList();
    }

    /** The ids of a rule's suggestions, as {@code --approve} takes them. */
    public static String suggestions(JsonNode audit, String rule) {
        return findings(audit, rule).stream()
                .map(finding -> finding.at("/suggestion/id").asText())
                .distinct()
                .collect(Collectors.joining(","));
    }
}
