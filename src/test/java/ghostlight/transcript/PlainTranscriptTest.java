package ghostlight.transcript;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import ghostlight.i18n.Messages;
import ghostlight.model.Conversation;
import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.model.Progress;
import ghostlight.model.Recall;
import ghostlight.model.Turn;
import ghostlight.model.Turn.Speaker;
import ghostlight.text.LineReader;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class PlainTranscriptTest {
    private static final String CLEAN = """
            {"conversation":"c1","scope":"ana","time":"2026-04-01T10:00:00Z","role":"user","content":"我住在哪个城市？","recalled":["m2"]}
            {"conversation":"c2","role":"system","content":"Be brief."}
            {"conversation":"c1","role":"tool","content":"3 rows"}
            {"conversation":"c1","role":"assistant","content":[{"type":"text","text":"你住在"}],"truncated":true}
            """;

    @TempDir
    Path folder;

    @Test
    void everyMessageIsATurnOfItsOwnConversation() throws IOException {
        List<Conversation> conversations = read(write("t.jsonl", CLEAN)).conversations();

        assertThat(conversations)
                .extracting(Conversation::id, Conversation::scope)
                .containsExactly(tuple("c1", "ana"), tuple("c2", null));
        assertThat(conversations.get(0).turns())
                .containsExactly(
                        new Turn(
                                1,
                                Speaker.USER,
                                "我住在哪个城市？",
                                Instant.parse("2026-04-01T10:00:00Z"),
                                List.of(new Recall("m2", null, "", false)),
                                false),
                        new Turn(2, Speaker.TOOL, "3 rows", null, List.of(), false),
                        new Turn(3, Speaker.ASSISTANT, "你住在", null, List.of(), true));
    }

    @ParameterizedTest
    @MethodSource("savedOtherwise")
    void aFileAsPeopleSaveItReadsLikeACleanOne(byte[] bytes) throws IOException {
        Transcripts.Read clean = read(write("t.jsonl", CLEAN));

        assertThat(read(Files.write(folder.resolve("t.jsonl"), bytes))).isEqualTo(clean);
    }

    static Stream<byte[]> savedOtherwise() {
        Stream<byte[]> encodings = Stream.of("UTF-16", "UTF-16LE", "x-UTF-16LE-BOM", "GBK")
                .map(name -> CLEAN.getBytes(Charset.forName(name)));
        Stream<String> layouts = Stream.of(
                "\uFEFF" + CLEAN.replace("\n", "\r\n"),
                CLEAN.replace("\n", "\r"),
                "```jsonl\n" + CLEAN + "```\n",
                "// exported\n" + CLEAN.replace("}\n", "}\n# checked\n"),
                "# exported\n\n```json\n[\n" + CLEAN.strip().replace("\n", ",\n") + "\n]\n```\n",
                CLEAN.replace("\"truncated\"", "\"score\":NaN,\"truncated\""),
                CLEAN.replace("\"c1\",\"role\"", "\"c1\",\"scope\":NaN,\"time\":NaN,\"recalled\":NaN,\"role\""),
                "\n" + CLEAN.replace("\n", "\n\n"),
                CLEAN + "{\"conversation\":\"c1\",\"role\":\"us",
                "[\n" + CLEAN.strip().replace("\n", ",\n") + "\n]",
                CLEAN.replace("{\"conv", "{\n  \"conv"),
                CLEAN.replace("\"role\":\"user\"", "\"Role\":\"User\"").replace("[\"m2\"]", "\"m2\""),
                CLEAN.replace("2026-04-01T10:00:00Z", "2026-04-01 10:00"),
                CLEAN.replace("2026-04-01T10:00:00Z", "2026-04-01T18:00:00+08:00"),
                CLEAN.replace("\"2026-04-01T10:00:00Z\"", "1775037600000"));
        return Stream.concat(encodings, layouts.map(text -> text.getBytes(StandardCharsets.UTF_8)));
    }

    @Test
    void aDamagedLineIsNamedAndTheRestIsRead() throws IOException {
        Transcripts.Read read = read(write("t.jsonl", CLEAN.replace("\"Be brief.\"}", "\"Be")));

        assertThat(read.conversations().get(0).turns()).hasSize(3);
        assertThat(read.warnings())
                .singleElement()
                .satisfies(warning -> assertThat(english(warning)).contains("t.jsonl, line 2", "not valid JSON"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Dear diary|line 1: this is not valid JSON",
                "{\"text\":\"A ledger\"}|line 1: this is not a message",
                "ELF\2\1code|neither text"
            })
    void aNamedFileThatIsNoTranscriptIsRefusedButIgnoredInAFolder(String content, String cause) throws IOException {
        Path other = write("other.jsonl", content);
        write("t.jsonl", CLEAN);

        assertThatThrownBy(() -> read(other))
                .isInstanceOfSatisfying(
                        GhostlightException.class,
                        e -> assertThat(english(e.explanation())).contains("other.jsonl", cause));
        assertThat(read(folder).conversations()).hasSize(2);
        assertThat(read(folder).warnings()).isEmpty();
    }

    @Test
    void aMissingFileIsRefusedAndAnEmptyOneIsReported() throws IOException {
        assertThatThrownBy(() -> read(folder.resolve("gone.jsonl"))).hasMessage("transcript.missing");
        assertThat(read(folder).warnings()).extracting(Message::key).containsExactly("transcript.noneInFolder");
        assertThat(read(write("t.jsonl", "")).warnings())
                .extracting(Message::key)
                .containsExactly("transcript.empty");
    }

    @Test
    void namesakesAreJoinedOnlyWhereOneGoesOnFromTheOther() throws IOException {
        String message =
                "{\"conversation\":\"c\",\"scope\":\"%s\",\"time\":\"%s\",\"role\":\"user\",\"content\":\"Hi\"}";
        write("a.jsonl", String.format(message, "ana", "2026-04-02"));
        write("b.jsonl", String.format(message, "ana", "2026-04-01"));
        write("c.jsonl", String.format(message, "ben", "2026-04-03"));

        assertThat(read(folder).conversations())
                .extracting(
                        Conversation::id,
                        Conversation::scope,
                        conversation -> conversation.turns().size())
                .containsExactly(tuple("c", "ana", 2), tuple("c (2)", "ben", 1));
    }

    @Test
    void bulkyOutputIsNotKeptAndAnEndlessLineIsSkipped() throws IOException {
        String tool = "{\"role\":\"tool\",\"content\":\"%s\"}%n";
        Transcripts.Read read = read(write(
                "t.jsonl",
                String.format(tool, "x".repeat(500_000)) + String.format(tool, "x".repeat(LineReader.LIMIT))));

        assertThat(read.conversations().get(0).turns())
                .singleElement()
                .satisfies(turn -> assertThat(turn.text().length()).isLessThanOrEqualTo(Dialogue.MAX_TOOL_LENGTH));
        assertThat(read.warnings()).extracting(Message::key).containsExactly("transcript.tooLong");
    }

    @Test
    void aFileIsReadAgainOnlyOnceItHasChanged() throws IOException {
        Transcripts transcripts = new Transcripts();
        List<Message> stages = new ArrayList<>();
        Progress progress = (stage, fraction) -> stages.add(stage);
        List<Path> files = List.of(write("t.jsonl", CLEAN));

        transcripts.read(files, progress);
        transcripts.read(files, progress);
        assertThat(stages).hasSize(1);

        write("t.jsonl", CLEAN + CLEAN);
        assertThat(transcripts.read(files, progress).conversations().get(0).turns())
                .hasSize(6);
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private static Transcripts.Read read(Path path) {
        return new Transcripts().read(List.of(path), Progress.NONE);
    }

    private static String english(Message message) {
        return Messages.text(message, Locale.ENGLISH);
    }
}
