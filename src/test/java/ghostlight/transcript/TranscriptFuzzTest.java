package ghostlight.transcript;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import ghostlight.i18n.Messages;
import ghostlight.model.Conversation;
import ghostlight.model.GhostlightException;
import ghostlight.model.Progress;
import ghostlight.model.Turn;
import ghostlight.testing.Fixtures;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeded damage to each format. A file is read with its turns in order, or refused by name. */
class TranscriptFuzzTest {
    private static final int ROUNDS = Integer.getInteger("fuzz.rounds", 150);
    private static final List<String> ODD_VALUES = List.of(
            "null",
            "\"\"",
            "[]",
            "{}",
            "[[]]",
            "[null]",
            "-1",
            "1e999",
            "99999999999999999999",
            "true",
            "\"\\ud800\"",
            "\"user\"",
            "\"2026-02-30T25:00:00Z\"",
            "\"<system-reminder>\"",
            "\"# AGENTS.md instructions for \"");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "openclaw/transcript.jsonl",
                "claude-code/transcript.jsonl",
                "codex/rollout.jsonl",
                "transcripts/plain.jsonl",
                "transcripts/messages.jsonl",
                "transcripts/conversations.jsonl"
            })
    void valuesOfTheWrongKind(String fixture) throws IOException {
        Random random = new Random(1);
        List<JsonNode> rows = JsonRows.JSON
                .readerFor(JsonNode.class)
                .<JsonNode>readValues(Fixtures.path(fixture).toFile())
                .readAll();
        for (int round = 0; round < ROUNDS; round++) {
            StringBuilder text = new StringBuilder();
            for (JsonNode row : rows) {
                JsonNode copy = row.deepCopy();
                spoil(copy, random);
                text.append(copy).append('\n');
            }
            isReadOrRefused(text.toString().getBytes(StandardCharsets.UTF_8));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "transcripts/plain.jsonl",
                "transcripts/messages.jsonl",
                "transcripts/conversations.jsonl",
                "openclaw/transcript-excerpt.sqlite"
            })
    void changedAndMissingBytes(String fixture) throws IOException {
        Random random = new Random(2);
        byte[] whole = Files.readAllBytes(Fixtures.path(fixture));
        for (int round = 0; round < ROUNDS; round++) {
            byte[] bytes = Arrays.copyOf(whole, random.nextBoolean() ? whole.length : 1 + random.nextInt(whole.length));
            random.ints(random.nextInt(8), 0, bytes.length).forEach(at -> bytes[at] = (byte) random.nextInt());
            isReadOrRefused(bytes);
        }
    }

    private static void spoil(JsonNode node, Random random) throws IOException {
        List<JsonNode> children = new ArrayList<>(node.valueStream().toList());
        if (children.isEmpty()) {
            return;
        }
        int position = random.nextInt(children.size());
        JsonNode odd = JsonRows.JSON.readTree(ODD_VALUES.get(random.nextInt(ODD_VALUES.size())));
        List<JsonNode> containers =
                children.stream().filter(JsonNode::isContainerNode).toList();
        if (!containers.isEmpty() && random.nextInt(4) > 0) {
            spoil(containers.get(random.nextInt(containers.size())), random);
        } else if (node instanceof ObjectNode object) {
            object.set(object.propertyStream().map(Map.Entry::getKey).toList().get(position), odd);
        } else {
            ((ArrayNode) node).set(position, odd);
        }
    }

    private void isReadOrRefused(byte[] bytes) throws IOException {
        Path file = Files.write(folder.resolve("damaged"), bytes);
        try {
            Transcripts.Read read = new Transcripts().read(List.of(file), Progress.NONE);
            read.warnings()
                    .forEach(warning -> assertThat(Messages.text(warning)).contains("damaged"));
            for (Conversation conversation : read.conversations()) {
                assertThat(conversation.turns().stream().map(Turn::number))
                        .containsExactlyElementsOf(
                                IntStream.rangeClosed(1, conversation.turns().size())
                                        .boxed()
                                        .toList());
            }
        } catch (GhostlightException refusal) {
            assertThat(Messages.text(refusal.explanation())).contains(file.toString());
        }
    }
}
