package ghostlight.transcript;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.model.Conversation;
import ghostlight.model.Message;
import ghostlight.model.Progress;
import ghostlight.model.Turn;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LargeTranscriptsTest {
    private static final int MESSAGES = 1_000;
    private static final Budget SMALL = new Budget(40_000);

    @TempDir
    Path folder;

    @Test
    void theLatestConversationsStayThoughTheFileHasThemFirst() throws IOException {
        Transcripts.Read read = read(write("t.jsonl", i -> message("c" + i / 10, MESSAGES - i / 10 * 10)));

        assertThat(read.conversations())
                .extracting(Conversation::id)
                .contains("c0", "c1")
                .doesNotContain("c50");
        assertThat(turnsOf(read).size()
                        + (long) read.warnings().get(0).arguments().get(0))
                .isEqualTo(MESSAGES);
    }

    @Test
    void theTurnsOfAnEndlessConversationKeepTheirNumbers() throws IOException {
        List<Turn> turns = turnsOf(read(write("t.jsonl", i -> message("c", i + 1))));

        assertThat(turns).hasSizeBetween(100, 200).allMatch(turn -> turn.text().equals("at " + turn.number()));
        assertThat(turns.get(turns.size() - 1).number()).isEqualTo(MESSAGES);
    }

    @Test
    void aConversationThatWasLetGoCountsOnWhenItResumes() throws IOException {
        Transcripts.Read read =
                read(write("t.jsonl", i -> message(i == 0 || i == MESSAGES - 1 ? "first" : "c" + i, i)));

        assertThat(read.conversations())
                .filteredOn(conversation -> conversation.id().equals("first"))
                .flatExtracting(Conversation::turns)
                .extracting(Turn::number)
                .containsExactly(2);
    }

    @Test
    void manyFilesShareOneBudget() throws IOException {
        write("a.jsonl", i -> message("new" + i, MESSAGES + i));
        write("b.jsonl", i -> message("old" + i, i));

        Transcripts.Read read = read(folder);

        assertThat(read.conversations())
                .isNotEmpty()
                .allMatch(conversation -> conversation.id().startsWith("new"));
        assertThat(read.warnings()).extracting(Message::key).containsExactly("transcript.oldestLeftOut");
    }

    @Test
    void whatGaveWayIsExaminedOnceFewerTranscriptsAreNamed() throws IOException {
        Path old = Files.writeString(folder.resolve("a.jsonl"), message("old", 0));
        write("b.jsonl", i -> message("new" + i, MESSAGES + i));
        Files.copy(folder.resolve("b.jsonl"), folder.resolve("c.jsonl"));
        Transcripts transcripts = new Transcripts(SMALL);
        assertThat(transcripts.read(List.of(folder), Progress.NONE).conversations())
                .extracting(Conversation::id)
                .doesNotContain("old");

        Transcripts.Read fewer = transcripts.read(List.of(old), Progress.NONE);

        assertThat(fewer.conversations()).extracting(Conversation::id).containsExactly("old");
        assertThat(fewer.warnings()).isEmpty();
    }

    @Test
    void aFileThatIsNamedTwiceWeighsOnce() throws IOException {
        Path file = Files.write(
                folder.resolve("t.jsonl"),
                IntStream.range(0, 180).mapToObj(i -> message("c", i)).toList());

        assertThat(turnsOf(new Transcripts(SMALL).read(List.of(file, folder), Progress.NONE)))
                .hasSize(180);
    }

    private static Transcripts.Read read(Path path) {
        return new Transcripts(SMALL).read(List.of(path), Progress.NONE);
    }

    private Path write(String name, IntFunction<String> line) throws IOException {
        return Files.write(
                folder.resolve(name),
                IntStream.range(0, MESSAGES).mapToObj(line).toList());
    }

    private static String message(String conversation, int second) {
        return "{\"conversation\":\"%s\",\"time\":\"%s\",\"role\":\"user\",\"content\":\"at %d\"}"
                .formatted(conversation, Instant.parse("2026-01-01T00:00:00Z").plusSeconds(second), second);
    }

    private static List<Turn> turnsOf(Transcripts.Read read) {
        return read.conversations().stream()
                .flatMap(conversation -> conversation.turns().stream())
                .toList();
    }
}
