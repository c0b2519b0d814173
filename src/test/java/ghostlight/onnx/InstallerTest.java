package ghostlight.onnx;

import static ghostlight.web.LoopbackServer.reply;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpHandler;
import ghostlight.model.Keys;
import ghostlight.model.Progress;
import ghostlight.web.LoopbackServer;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InstallerTest {
    private static final String WEIGHTS = "0123456789".repeat(10);
    private static final List<Catalogue.Entry> MODELS = List.of(new Catalogue.Entry(
            Purpose.ENGLISH,
            "maker/tiny",
            "abc",
            "MIT",
            List.of(new Catalogue.Part(
                    "onnx/model.onnx",
                    WEIGHTS.length(),
                    HexFormat.of().formatHex(Keys.sha256(WEIGHTS.getBytes(StandardCharsets.UTF_8)))))));
    private static final HttpHandler WHOLE = reply(200, WEIGHTS);
    private static final HttpHandler REST = exchange -> {
        String range = exchange.getRequestHeaders().getFirst("Range");
        reply(206, WEIGHTS.substring(Integer.parseInt(range.replaceAll("\\D", ""))))
                .handle(exchange);
    };
    private static final HttpHandler STALLS = exchange -> {
        exchange.sendResponseHeaders(200, WEIGHTS.length());
        exchange.getResponseBody().write(WEIGHTS.getBytes(StandardCharsets.UTF_8), 0, 40);
        exchange.getResponseBody().flush();
        LoopbackServer.silence().handle(exchange);
    };

    @TempDir
    Path folder;

    @Test
    void fetchesThePinnedCommitOnceFollowingRedirects() throws IOException {
        try (LoopbackServer hub = new LoopbackServer(reply(302, "Moved", "Location", "/cdn?sig=1"), WHOLE)) {
            List<Double> fractions = new ArrayList<>();
            install(hub, (stage, fraction) -> fractions.add(fraction));
            install(hub, Progress.NONE);

            assertThat(installed()).hasContent(WEIGHTS);
            assertThat(fractions).isSorted().endsWith(1.0);
            assertThat(hub.requests())
                    .extracting(request -> request.uri().toString())
                    .containsExactly("/maker/tiny/resolve/abc/onnx/model.onnx", "/cdn?sig=1");
        }
    }

    @Test
    void aCancelledDownloadGoesOnFromWhereItStopped() throws IOException {
        try (LoopbackServer hub = new LoopbackServer(STALLS, REST)) {
            assertThatThrownBy(() -> install(hub, (stage, fraction) -> {
                        if (fraction > 0) {
                            throw new CancellationException();
                        }
                    }))
                    .isInstanceOf(CancellationException.class);
            assertThat(installed()).doesNotExist();

            install(hub, Progress.NONE);

            assertThat(installed()).hasContent(WEIGHTS);
            assertThat(hub.requests().get(1).headers().getFirst("Range")).isEqualTo("bytes=40-");
        }
    }

    @Test
    void survivesABusyServerAStallAndAServerThatIgnoresTheRange() throws IOException {
        try (LoopbackServer hub = new LoopbackServer(reply(503, ""), STALLS, WHOLE)) {
            install(hub, Progress.NONE);

            assertThat(installed()).hasContent(WEIGHTS);
        }
    }

    @Test
    void aDamagedRemainderIsFetchedAfresh() throws IOException {
        Files.writeString(Files.createDirectories(folder.resolve("english")).resolve("model.onnx.part"), "xxxx");
        try (LoopbackServer hub = new LoopbackServer(REST, WHOLE)) {
            install(hub, Progress.NONE);

            assertThat(installed()).hasContent(WEIGHTS);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "200, 100, models.checksum",
        "200, 20, models.checksum",
        "200, 300, models.checksum",
        "404, 9, models.refused",
        "500, 9, models.unreachable"
    })
    void installsNothingButTheRightFile(int status, int length, String message) throws IOException {
        try (LoopbackServer hub = new LoopbackServer(reply(status, "x".repeat(length)))) {
            assertThatThrownBy(() -> install(hub, Progress.NONE)).hasMessage(message);
            assertThat(installed()).doesNotExist();
        }
    }

    @Test
    void goesThroughTheProxyWithItsPassword() throws IOException {
        try (LoopbackServer proxy = new LoopbackServer(WHOLE)) {
            // The mirror is this same server, under a name that is not exempt from the proxy.
            String mirror = proxy.address().replace("127.0.0.1", "[::ffff:127.0.0.1]");
            String withPassword = proxy.address().replace("//", "//ada:s%40me@");
            new Installer(folder, Map.of("HF_ENDPOINT", mirror, "http_proxy", withPassword))
                    .install(MODELS, Progress.NONE);

            LoopbackServer.Request request = proxy.requests().get(0);
            assertThat(request.uri().toString()).startsWith(mirror + "/maker/tiny/");
            assertThat(request.headers().getFirst("Proxy-Authorization")).isEqualTo("Basic YWRhOnNAbWU=");
        }
    }

    @Test
    void leavesAUsersOwnModelAlone() throws IOException {
        TinyModel.embedder(folder.resolve("english"), 1);
        try (LoopbackServer hub = new LoopbackServer(WHOLE)) {
            install(hub, Progress.NONE);

            assertThat(hub.requests()).isEmpty();
        }
    }

    private void install(LoopbackServer hub, Progress progress) {
        new Installer(folder, Map.of("HF_ENDPOINT", hub.address() + "/"), Duration.ofSeconds(2))
                .install(MODELS, progress);
    }

    private Path installed() {
        return folder.resolve("english/model.onnx");
    }
}
