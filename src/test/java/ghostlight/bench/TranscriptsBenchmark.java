package ghostlight.bench;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import ghostlight.app.AuditOptions;
import ghostlight.app.EngineChoice;
import ghostlight.app.Ghostlight;
import ghostlight.app.Session;
import ghostlight.model.Audit;
import ghostlight.model.Progress;
import ghostlight.model.Query;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Times an audit of 1,000 memories with large transcripts, in which the last answer is stale. Arguments: an empty
 * folder, the megabytes, and the shapes.
 */
public final class TranscriptsBenchmark {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final int MEMORIES = 1_000;
    private static final int SENTENCES = 20_000;
    private static final int EXCHANGES = 12;
    private static final String PORTS = """
            {"id":"old","time":"2025-01-01","slot":"relay port","value":"7001","text":"Relay port: 7001"}
            {"id":"new","time":"2025-06-01","slot":"relay port","value":"7002","text":"Relay port: 7002"}
            """;

    private final Random random = new Random(1);
    private final List<String> sentences =
            Stream.generate(new InventedText(10)::sentence).limit(SENTENCES).toList();
    private final String shape;
    private long written;
    private long seconds;

    private TranscriptsBenchmark(String shape) {
        this.shape = shape;
    }

    public static void main(String[] arguments) throws IOException {
        long bytes = (arguments.length > 1 ? Long.parseLong(arguments[1]) : 1_000) * 1_000_000;
        // Short messages in one file, the same as one endless conversation, and sessions that are mostly tool output.
        List<String> shapes = arguments.length > 2
                ? List.of(arguments).subList(2, arguments.length)
                : List.of("plain", "endless", "claude-code");
        for (String shape : shapes) {
            Path folder = Files.createDirectories(Path.of(arguments[0], shape, "transcripts"));
            new TranscriptsBenchmark(shape).write(folder, bytes);
            time(shape, folder, bytes);
            try (Stream<Path> files = Files.list(folder)) {
                for (Path file : files.toList()) {
                    Files.delete(file);
                }
            }
        }
    }

    private static void time(String shape, Path transcripts, long bytes) throws IOException {
        Path store = InventedStores.ledger(transcripts.resolveSibling("ledger.jsonl"), MEMORIES);
        Files.writeString(store, PORTS, StandardOpenOption.APPEND);
        AuditOptions options = AuditOptions.of(store, List.of(transcripts))
                .withNow(InventedStores.NOW)
                .withEngine(EngineChoice.BUILTIN);
        long start = System.nanoTime();
        Duration cpuAtStart = cpuTime();
        try (Session session = Ghostlight.in(transcripts.resolveSibling("home")).open(options)) {
            Audit audit = session.audit(Progress.NONE);
            if (audit.queries().get(audit.queries().size() - 1).answer() != Query.Answer.STALE) {
                throw new IllegalStateException("The stale answer at the end was missed");
            }
            System.out.printf(
                    "%-12s %,d MB in %.1f s (%d s of CPU), heap limit %,d MiB%n",
                    shape,
                    bytes / 1_000_000,
                    (System.nanoTime() - start) / 1e9,
                    cpuTime().minus(cpuAtStart).toSeconds(),
                    Runtime.getRuntime().maxMemory() >> 20);
        }
    }

    private static Duration cpuTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }

    private void write(Path folder, long bytes) throws IOException {
        boolean sessions = shape.equals("claude-code");
        int conversation = 0;
        while (written < bytes) {
            try (Writer out = Files.newBufferedWriter(folder.resolve("s" + conversation + ".jsonl"))) {
                String id;
                do {
                    id = "c" + (shape.equals("endless") ? 0 : conversation++);
                    converse(out, id, sessions);
                } while (!sessions && written < bytes);
                say(out, id, "user", "Which port is the relay on?");
                say(out, id, "assistant", "Port 7001.");
            }
        }
    }

    private void converse(Writer out, String id, boolean withTools) throws IOException {
        for (int i = 0; i < EXCHANGES; i++) {
            say(out, id, "user", prose(1) + " Can you check that?");
            for (int call = 0; withTools && call < 1 + i % 5; call++) {
                say(out, id, "assistant", prose(1));
                say(out, id, "tool", prose(10 + random.nextInt(200)));
            }
            say(out, id, "assistant", prose(1 + random.nextInt(8)));
        }
    }

    private void say(Writer out, String id, String role, String text) throws IOException {
        Instant time = InventedStores.START.plusSeconds(seconds++);
        ObjectNode row = JSON.createObjectNode();
        if (shape.equals("claude-code")) {
            boolean tool = role.equals("tool");
            row.put("type", tool ? "user" : role)
                    .put("sessionId", id)
                    .put("uuid", "u" + seconds)
                    .put("timestamp", time.toString());
            row.putObject("message")
                    .put("role", tool ? "user" : role)
                    .putArray("content")
                    .addObject()
                    .put("type", tool ? "tool_result" : "text")
                    .put(tool ? "content" : "text", text);
        } else {
            row.put("conversation", id)
                    .put("time", time.toString())
                    .put("role", role)
                    .put("content", text);
            if (role.equals("user")) {
                row.putArray("recalled").add("old").add("m" + random.nextInt(MEMORIES));
            }
        }
        String line = row + "\n";
        out.write(line);
        written += line.getBytes(StandardCharsets.UTF_8).length;
    }

    private String prose(int count) {
        return random.ints(count, 0, SENTENCES).mapToObj(sentences::get).collect(Collectors.joining(" "));
    }
}
