package ghostlight.store.oplog;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.testing.CommandLine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OperationLogTest {
    private static final String START = """
            {"seq":1,"op":"set","slot":"bay-a","value":"K1"}
            {"seq":2,"op":"set","slot":"bay-b","value":"K2"}
            {"seq":3,"op":"set","slot":"bay-c","value":"K3"}
            """;

    @TempDir
    Path folder;

    @Test
    void aPendingOperationRunsAtItsResolveOnTheStateOfThatMoment() throws IOException {
        Path log = write(START + """
                {"seq":4,"op":"rotate","slots":["bay-a","bay-b","bay-c"],"result":"pending"}
                {"seq":5,"op":"set","slot":"bay-a","value":"K9"}
                {"seq":6,"op":"set","slot":"bay-b","value":"K7","env":"staging"}
                {"seq":7,"op":"set","slot":"bay-b","value":"K8","result":"aborted"}
                {"seq":8,"op":"resolve","ref":4,"result":"committed"}
                {"seq":9,"op":"set","slot":"bay-c","value":"K5","result":"pending"}
                """);

        assertThat(snapshot(log)).isEqualTo(Map.of("bay-a", "K3", "bay-b", "K9", "bay-c", "K2"));
        assertThat(command().run("export-log", log).out().lines())
                .hasSize(5)
                .last()
                .asString()
                .contains("rotate", "\"sourceSeq\":8")
                .doesNotContain("pending");
        assertThat(command().audit(log).get("findings"))
                .allMatch(finding -> finding.get("rule").asText().equals("unchecked"))
                .isNotEmpty()
                .allMatch(finding -> finding.get("suggestion").isNull());
    }

    @Test
    void aLongLogAndItsExportsGiveTheStateOfAnIndependentReplay() throws IOException {
        Random random = new Random(7);
        Map<String, String> state = new TreeMap<>();
        StringBuilder log = new StringBuilder();
        IntStream.range(0, 16).forEach(i -> {
            state.put("bay-" + i, "K" + i);
            log.append("{\"op\":\"set\",\"slot\":\"bay-" + i + "\",\"value\":\"K" + i + "\"}\n");
        });
        Map<Integer, List<String>> pending = new TreeMap<>();
        for (int seq = 17; seq <= 2048; seq++) {
            List<String> slots = new ArrayList<>(state.keySet());
            Collections.shuffle(slots, random);
            slots = slots.subList(0, 2 + random.nextInt(3));
            String result =
                    List.of("committed", "committed", "pending", "aborted").get(random.nextInt(4));
            if (!pending.isEmpty() && !result.equals("pending") && random.nextInt(3) == 0) {
                int ref = pending.keySet().iterator().next();
                slots = pending.remove(ref);
                log.append("{\"op\":\"resolve\",\"ref\":" + ref + ",\"result\":\"" + result + "\"}\n");
            } else {
                log.append("{\"op\":\"rotate\",\"slots\":[\"" + String.join("\",\"", slots) + "\"],\"result\":\""
                        + result + "\"}\n");
            }
            if (result.equals("pending")) {
                pending.put(seq, slots);
            } else if (result.equals("committed")) {
                List<String> values =
                        new ArrayList<>(slots.stream().map(state::get).toList());
                Collections.rotate(values, 1);
                slots.forEach(slot -> state.put(slot, values.remove(0)));
            }
        }
        Path file = write(log.toString());
        assertThat(snapshot(file)).isEqualTo(state);

        String exported =
                command().run("export-log", file, "--checkpoints", 512).out();
        assertThat(snapshot(write(exported))).isEqualTo(state);
        assertThat(snapshot(write(exported.substring(exported.lastIndexOf('\n', exported.lastIndexOf("checkpoint"))))))
                .isEqualTo(state);
    }

    @Test
    void aLogWithTimesHasAStateAtEachTime() throws IOException {
        Path log = write("""
                {"op":"set","slot":"bay-a","value":"K1","time":"2026-01-01T08:00:00Z"}
                {"op":"set","slot":"bay-a","value":"K2","time":"2026-01-02T08:00:00Z","result":"pending"}
                {"op":"resolve","ref":2,"time":"2026-01-05T08:00:00Z"}
                """);

        assertThat(snapshot(log, "--as-of", "2026-01-04")).isEqualTo(Map.of("bay-a", "K1"));
        assertThat(snapshot(log, "--as-of", "2026-01-06")).isEqualTo(Map.of("bay-a", "K2"));
    }

    @Test
    void aLogWithoutTimesDoesNotPassItsLastStateOffAsAnEarlierOne() throws IOException {
        CommandLine.Result result = command().run("snapshot", write(START), "--as-of", "2020-01-01");

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("has a date");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"seq":4,"op":"resolve","ref":9}                    | not pending
            {"seq":4,"op":"resolve","ref":2}                    | not pending
            {"seq":4,"op":"rotate","slots":["bay-a","bay-z"]}   | has no value yet
            {"seq":4,"op":"rotate","slots":["bay-a","bay-a"]}   | each once
            {"seq":3,"op":"set","slot":"bay-a","value":"K4"}    | does not come after 3
            {"seq":4,"op":"set","slot":"bay-a"}                 | “value” is missing
            {"seq":4,"op":"swap"}                               | must be set, rotate
            {"seq":4,"op":"se                                   | not valid JSON
            """)
    void aBrokenLogGetsAnErrorWithItsLine(String line, String cause) throws IOException {
        CommandLine.Result result = command().run("snapshot", write(START + line));

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("log.jsonl, line 4", cause);
    }

    private Map<String, String> snapshot(Path log, Object... options) {
        CommandLine.Result result = command()
                .run(Stream.concat(Stream.of("snapshot", log, "--format", "json"), Stream.of(options))
                        .toArray());
        return result.json()
                .get("slots")
                .valueStream()
                .collect(Collectors.toMap(
                        slot -> slot.get("slot").asText(),
                        slot -> slot.get("value").asText()));
    }

    private CommandLine command() {
        return new CommandLine(folder.resolve("home"));
    }

    private Path write(String text) throws IOException {
        return Files.writeString(folder.resolve("log.jsonl"), text);
    }
}
