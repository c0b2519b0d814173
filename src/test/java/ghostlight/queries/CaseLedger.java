package ghostlight.queries;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import ghostlight.testing.Fixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One file of {@code fixtures/conversations}: a ledger, and conversations and questions about it. */
record CaseLedger(String name, List<String> lines) {
    static final Instant NOW = Instant.parse("2026-09-01T00:00:00Z");
    private static final Instant TALKED = Instant.parse("2026-08-20T09:00:00Z");
    private static final Pattern CASE = Pattern.compile("([>?])(!?) (?:@(\\S+) )?(.*) => (.*)");
    private static final Pattern TURN = Pattern.compile("(?:(user|assistant|tool|system): )?(?:\\[([\\w,]+)] )?(.*)");
    private static final ObjectMapper JSON = new ObjectMapper();

    record Case(
            String id,
            String line,
            boolean needsDeclaredSlots,
            @Nullable String scope,
            List<String> turns,
            String expected) {}

    static List<CaseLedger> all() throws IOException {
        List<CaseLedger> ledgers = new ArrayList<>();
        try (Stream<Path> files = Files.list(Fixtures.path("conversations"))) {
            for (Path file : files.filter(path -> path.toString().endsWith(".txt"))
                    .sorted()
                    .toList()) {
                ledgers.add(new CaseLedger(file.getFileName().toString(), Files.readAllLines(file)));
            }
        }
        return ledgers;
    }

    List<Case> talks() {
        return cases(">");
    }

    List<Case> questions() {
        return cases("?");
    }

    Path writeStore(Path folder, boolean declared) throws IOException {
        List<String> records = new ArrayList<>();
        for (String line : lines) {
            String[] cells = line.split(" \\| ", -1);
            if (cells.length > 1) {
                String[] idAndScope = cells[0].split("@", -1);
                ObjectNode record = JSON.createObjectNode()
                        .put("id", idAndScope[0])
                        .put("time", cells[1] + "T09:00:00Z")
                        .put("text", cells[2]);
                if (idAndScope.length > 1) {
                    record.put("scope", idAndScope[1]);
                }
                if (declared && cells.length > 3) {
                    record.put("slot", cells[3]).put("value", cells[4]);
                }
                records.add(record.toString());
            }
        }
        return Files.write(folder.resolve("ledger.jsonl"), records);
    }

    Path writeTranscript(Path folder) throws IOException {
        List<String> messages = new ArrayList<>();
        for (Case talk : talks()) {
            String role = "";
            for (String text : talk.turns()) {
                MatchResult turn = TURN.matcher(text).results().findFirst().orElseThrow();
                role = Objects.requireNonNullElse(
                        turn.group(1), role.equals("user") || role.equals("tool") ? "assistant" : "user");
                ObjectNode message = JSON.createObjectNode()
                        .put("conversation", talk.id())
                        .put("scope", talk.scope())
                        .put("time", TALKED.plusSeconds(messages.size()).toString())
                        .put("role", role)
                        .put("content", turn.group(3).replace("\\n", "\n"))
                        .put("truncated", text.endsWith("…"));
                if (turn.group(2) != null) {
                    Stream.of(turn.group(2).split(",", -1)).forEach(message.putArray("recalled")::add);
                }
                messages.add(message.toString());
            }
        }
        return Files.write(folder.resolve("transcript.jsonl"), messages);
    }

    private List<Case> cases(String mark) {
        List<Case> cases = new ArrayList<>();
        for (String line : lines) {
            Matcher parts = CASE.matcher(line);
            if (parts.matches() && parts.group(1).equals(mark)) {
                cases.add(new Case(
                        "c" + cases.size(),
                        line,
                        !parts.group(2).isEmpty(),
                        parts.group(3),
                        List.of(parts.group(4).split(" ¦ ", -1)),
                        parts.group(5)));
            }
        }
        return cases;
    }

    @Override
    public String toString() {
        return name;
    }
}
