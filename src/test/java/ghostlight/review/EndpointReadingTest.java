package ghostlight.review;

import static ghostlight.testing.TestMemories.note;
import static ghostlight.testing.TestMemories.standing;
import static ghostlight.web.LoopbackServer.chat;
import static ghostlight.web.LoopbackServer.reply;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpHandler;
import ghostlight.i18n.Messages;
import ghostlight.model.GhostlightException;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Progress;
import ghostlight.web.LoopbackServer;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class EndpointReadingTest {
    private static final String KEY = "made-up-key-for-the-mock";
    private static final HttpHandler NOTHING_STALE = chat("{\"stale\": []}", "stop");

    private final Memory firing = standing("firing", "Firing day: Tuesday");
    private final Memory moved = note("moved", "We now fire on Fridays", "2031-04-02");
    private final Desk desk = new Desk(firing, moved);
    private final String entry = desk.entry(firing, "Tuesday", moved, "fire on Fridays", "Firing day: Friday")
            .toString();
    private final HttpHandler answers = chat("{\"stale\": [" + entry + "]}", "stop");

    @Test
    void sendsThePacketWithTheKeyAndKeepsTheAnswer() throws IOException {
        String shown = desk.packets().get(0).text();
        try (LoopbackServer server = new LoopbackServer(answers)) {
            assertThat(read(server).unread()).isZero();
            read(server);

            assertThat(server.requests()).singleElement().satisfies(request -> {
                assertThat(request.uri()).hasPath("/v1/chat/completions");
                assertThat(request.headers().getFirst("Authorization")).isEqualTo("Bearer " + KEY);
                assertThat(new ObjectMapper()
                                .readTree(request.body())
                                .at("/messages/0/content")
                                .asText())
                        .isEqualTo(shown);
            });
            assertThat(desk.links()).hasSize(1);
        }
    }

    @Test
    void survivesATimeOutARateLimitAServerFaultAndNonsense() throws IOException {
        try (LoopbackServer server = new LoopbackServer(
                LoopbackServer.silence(),
                reply(429, "", "Retry-After", "0"),
                reply(502, "<html>Bad gateway</html>"),
                reply(400, "{\"error\": \"unknown field response_format\"}"),
                chat("What a lovely studio!", "stop"),
                answers)) {
            assertThat(read(server).checked().kept()).isOne();
            assertThat(server.requests().get(5).body()).doesNotContain("response_format");
        }
    }

    @Test
    void aUsedUpQuotaOfTokensIsWaitedOutAndNotTakenForASmallContext() throws IOException {
        try (LoopbackServer server = new LoopbackServer(
                reply(429, "{\"error\": \"Too many tokens this minute\"}", "Retry-After", "0"), answers)) {
            assertThat(read(server).checked().kept()).isOne();
        }
    }

    @Test
    void waitsAsLongAsRetryAfterSaysAndCanBeCancelledMeanwhile() throws IOException {
        try (LoopbackServer server = new LoopbackServer(reply(429, "", "Retry-After", "100"), answers)) {
            AtomicInteger ticks = new AtomicInteger();
            Progress impatient = (stage, fraction) -> {
                if (!server.requests().isEmpty() && ticks.incrementAndGet() > 5) {
                    throw new CancellationException();
                }
            };

            assertThatThrownBy(() -> read(server, 300, impatient)).isInstanceOf(CancellationException.class);
            assertThat(server.requests()).hasSize(1);
        }
    }

    @Test
    void givesUpAfterThreeUselessAnswersAndMarksNothingRead() throws IOException {
        fill();
        int packets = desk.packets(8).size();
        try (LoopbackServer server = new LoopbackServer(reply(200, "<html>Welcome</html>"))) {
            EndpointReading.Result result = read(server, 8, Progress.NONE);

            assertThat(server.requests()).hasSize(6);
            assertThat(result.unread()).isEqualTo(packets);
            assertThat(result.checked().notes())
                    .extracting(Message::key)
                    .contains("review.endpoint.nonsense", "review.endpoint.gaveUp");
            assertThat(desk.packets(8)).hasSize(packets);
        }
    }

    static Stream<HttpHandler> signsOfASmallContext() {
        return Stream.of(
                reply(400, "{\"error\": {\"message\": \"the request exceeds the available context size\"}}"),
                reply(413, ""),
                reply(
                        200,
                        "{\"choices\": [{\"message\": {\"content\": \"{stale: []}\"}}], \"usage\": {\"prompt_tokens\": 2048}}"));
    }

    @ParameterizedTest
    @MethodSource("signsOfASmallContext")
    void aPacketThatDoesNotFitIsDivided(HttpHandler tooLarge) throws IOException {
        fill();
        try (LoopbackServer server = new LoopbackServer(tooLarge, NOTHING_STALE)) {
            EndpointReading.Result result = read(server);

            assertThat(result.checked().packetsRead()).hasSizeGreaterThan(1);
            assertThat(server.requests().get(1).body().length())
                    .isLessThan(server.requests().get(0).body().length() * 2 / 3);
            assertThat(desk.packets()).isEmpty();
        }
    }

    @Test
    void aCutOffReplyKeepsWhatCameAndIsAskedAgainInParts() throws IOException {
        fill();
        try (LoopbackServer server =
                new LoopbackServer(chat("{\"stale\": [" + entry + ", {\"memory\": 12", "length"), NOTHING_STALE)) {
            assertThat(read(server).unread()).isZero();
            assertThat(desk.links()).hasSize(1);
            assertThat(desk.packets()).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({"401, 0, unauthorized", "404, 0, refused", "429, 7200, comeBack", "413, 0, contextTooSmall"})
    void aLastingRefusalEndsTheRunAndNeverShowsTheKey(int status, String retryAfter, String why) throws IOException {
        try (LoopbackServer server = new LoopbackServer(
                reply(status, "{\"error\": \"no luck with " + KEY + "\"}", "Retry-After", retryAfter))) {
            assertThatThrownBy(() -> read(server))
                    .hasMessage("review.endpoint." + why)
                    .isInstanceOfSatisfying(
                            GhostlightException.class,
                            e -> assertThat(Messages.text(e.explanation())).doesNotContain(KEY));
        }
    }

    @Test
    void aRedirectIsNotFollowed() throws IOException {
        try (LoopbackServer elsewhere = new LoopbackServer(answers);
                LoopbackServer server = new LoopbackServer(reply(307, "", "Location", elsewhere.address()))) {
            assertThatThrownBy(() -> read(server)).hasMessage("review.endpoint.redirect");
            assertThat(elsewhere.requests()).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "http://localhost:11434, /v1/chat/completions",
        "https://llm.test/api/v4/, /api/v4/chat/completions",
        "https://llm.test/v1/chat/completions, /v1/chat/completions"
    })
    void anAddressMayBeGivenInAnyUsualForm(String address, String path) {
        assertThat(Endpoint.of(address, "m", Duration.ZERO).url()).hasPath(path);
    }

    @ParameterizedTest
    @CsvSource({
        "'', review.endpoint.missing",
        "localhost:8080, models.badAddress",
        "https://ada:pw@llm.test, models.addressHoldsMore"
    })
    void aBadAddressIsRefused(String address, String message) {
        assertThatThrownBy(() -> Endpoint.of(address, "m", Duration.ZERO)).hasMessage(message);
    }

    private void fill() {
        desk.memories.addAll(
                1, Desk.filler(400, i -> standing("s" + i, "Shelf " + i + " holds the unglazed bowls and saucers")));
    }

    private EndpointReading.Result read(LoopbackServer server) {
        return read(server, 300, Progress.NONE);
    }

    private EndpointReading.Result read(LoopbackServer server, int kilobytes, Progress progress) {
        Endpoint endpoint = Endpoint.of(server.address(), "tiny", Duration.ofSeconds(3));
        ChatClient client = new ChatClient(endpoint, Map.of(ChatClient.KEY_VARIABLE, KEY), Duration.ofMillis(1));
        return EndpointReading.run(desk.review(), desk.packets(kilobytes), client, progress);
    }
}
