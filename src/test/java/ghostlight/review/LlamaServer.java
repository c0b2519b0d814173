package ghostlight.review;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.store.hosts.InstalledHost;
import ghostlight.web.Web;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** llama.cpp's server with a tiny chat model, on loopback. */
public final class LlamaServer implements AutoCloseable {
    private final Process process;
    private final String address;

    public LlamaServer(Path home, String... options) throws IOException {
        InstalledHost host = new InstalledHost("llama", home);
        int port = freePort();
        address = "http://127.0.0.1:" + port;
        List<Object> words =
                new ArrayList<>(List.of(host.file("server/bin/llama-server"), "-m", host.file("tiny.gguf")));
        words.addAll(List.of("--host", "127.0.0.1", "--port", port, "--offline"));
        // Without half-precision instructions, a 32-bit cache is several times quicker.
        words.addAll(List.of("-np", "1", "--no-warmup", "-t", "1", "-fa", "off", "-ctk", "f32", "-ctv", "f32"));
        words.addAll(List.of(options));
        process = host.command(words.toArray())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        while (!ready()) {
            assertThat(process.isAlive())
                    .as(Files.readString(home.resolve("stderr.log")))
                    .isTrue();
            Web.pause(Duration.ofMillis(100), () -> {});
        }
    }

    public String address() {
        return address;
    }

    private boolean ready() {
        try {
            return ((HttpURLConnection) URI.create(address + "/health").toURL().openConnection()).getResponseCode()
                    == 200;
        } catch (IOException notListeningYet) {
            return false;
        }
    }

    private static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
