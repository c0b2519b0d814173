package ghostlight.lab;

import static ghostlight.web.LoopbackServer.chat;
import static ghostlight.web.LoopbackServer.reply;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ghostlight.i18n.Messages;
import ghostlight.model.Message;
import ghostlight.model.Progress;
import ghostlight.model.Query;
import ghostlight.review.ChatClient;
import ghostlight.review.Endpoint;
import ghostlight.slots.facts.FactsEngine;
import ghostlight.testing.Fixtures;
import ghostlight.web.LoopbackServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunsTest {
    private static final String KEY = "made-up-key-for-the-mock";
    private static final Experiment EXPERIMENT =
            Experiment.of(new Recipe(List.of(Suite.GHOST), 3, 1, 14, 4, "en"), new FactsEngine(), Progress.NONE);

    @TempDir
    Path folder;

    private final List<Message> unreadable = new ArrayList<>();

    @Test
    void aCancelledRunGoesOnWithoutAskingTwice() throws IOException {
        try (LoopbackServer server = new LoopbackServer(chat("Oslo", "stop"))) {
            Run draft = draft(server);
            Progress impatient = (stage, fraction) -> {
                if (fraction * draft.requests() > 4.5) {
                    throw new CancellationException();
                }
            };
            assertThatThrownBy(() -> run(draft, server, impatient)).isInstanceOf(CancellationException.class);
            Run kept = new Runs(folder).get(draft.id());
            assertThat(kept.responses()).hasSize(5);
            assertThat(kept.plan()).isEqualTo(draft.plan());

            assertThat(run(kept, server, Progress.NONE).run().open()).isEmpty();
            assertThat(server.requests()).hasSize(18);
            assertThat(server.requests().get(0).body()).contains("\"temperature\":0", "\"max_tokens\":50");
            assertThat(Fixtures.bytesOf(folder).toString()).doesNotContain(KEY);
        }
    }

    @Test
    void aTornLineCostsOneRequest() throws IOException {
        try (LoopbackServer server = new LoopbackServer(chat("杭州", "stop"))) {
            Run run = run(draft(server), server, Progress.NONE).run();
            Path file = folder.resolve(run.id() + ".jsonl");
            byte[] bytes = Files.readAllBytes(file);
            Files.write(file, Arrays.copyOf(bytes, bytes.length - 22));

            Run torn = new Runs(folder).get(run.id());
            assertThat(torn.open()).containsExactly(17);
            assertThat(run(torn, server, Progress.NONE).run().responses()).isEqualTo(run.responses());
        }
    }

    @Test
    void whatDoesNotFitOrGetsNoReplyStaysOpenAndIsNotScored() throws IOException {
        try (LoopbackServer server = new LoopbackServer(
                reply(400, "{\"error\": \"max_tokens is not supported\"}"),
                chat("Well, it", "length"),
                reply(400, "{\"error\": \"the request exceeds the context size\"}"),
                reply(429, "", "Retry-After", "0"))) {
            Runner.Result result = run(draft(server), server, Progress.NONE);

            assertThat(result.run().responses().values())
                    .containsExactly(new Response(0, "Well, it", Query.Answer.UNANSWERED));
            assertThat(result.notes())
                    .extracting(Message::key)
                    .containsExactly("lab.failed", "lab.gaveUp", "lab.tooLarge");
            assertThat(server.requests().get(2).body())
                    .contains("max_completion_tokens")
                    .doesNotContain("temperature");
        }
    }

    @Test
    void aFileThatCannotBeReadIsNamedAndLeftAlone() throws IOException {
        Files.writeString(folder.resolve("empty.jsonl"), "");
        Files.writeString(folder.resolve("later.jsonl"), "{\"formatVersion\": 2}");
        Files.writeString(folder.resolve("short.jsonl"), "{\"formatVersion\": 1, \"model\": \"m\"}");

        assertThat(new Runs(folder).list(unreadable::add)).isEmpty();
        assertThat(unreadable)
                .containsExactlyInAnyOrder(
                        Message.of("lab.damaged", "empty"),
                        Message.of("lab.laterFormat", "later"),
                        Message.of("lab.damaged", "short"));
        assertThatThrownBy(() -> new Runs(folder.resolve("lab")).delete("../later"))
                .hasMessage("lab.noSuchRun");
    }

    /** They are in the first format, so this also shows that it still opens. */
    @Test
    void theRecordingsAreWholeAndSayWhatTheyAre() {
        assertThat(new Runs(folder).recordings()).isNotEmpty().allSatisfy(run -> {
            assertThat(run.open()).isEmpty();
            assertThat(Messages.text(run.title())).startsWith("Recording");
        });
    }

    private static Run draft(LoopbackServer server) {
        return Runs.draft(EXPERIMENT, endpoint(server), 50);
    }

    private Runner.Result run(Run run, LoopbackServer server, Progress progress) {
        return Runner.run(
                run,
                new Runs(folder),
                new ChatClient(endpoint(server), Map.of(ChatClient.KEY_VARIABLE, KEY)),
                progress);
    }

    private static Endpoint endpoint(LoopbackServer server) {
        return Endpoint.of(server.address(), "tiny", Duration.ofMinutes(1));
    }
}
