package ghostlight.onnx;

import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.web.Web;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodySubscribers;
import java.net.http.HttpTimeoutException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongConsumer;

/** Fills a file from the web, going on from what it already holds. */
final class Download {
    private static final int MAX_FRUITLESS_TRIES = 3;
    private static final int MAX_REDIRECTS = 8;
    private static final Set<Integer> PASSING_FAULTS = Set.of(408, 429, 500, 502, 503, 504);

    private final Web web;
    private final Duration patience;

    /** A connection that brings nothing for {@code patience} is dropped and made again. */
    Download(Web web, Duration patience) {
        this.web = web;
        this.patience = patience;
    }

    /** Returns once the server has sent the file's end. Whether the bytes are right is for the caller to check. */
    void complete(URI source, Path file, long size, LongConsumer progress) throws IOException {
        Files.write(file, new byte[0], StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        long most = Files.size(file);
        int fruitless = 0;
        while (Files.size(file) < size) {
            try {
                follow(source, file, size, progress);
                return;
            } catch (IOException e) {
                fruitless = Files.size(file) > most ? 0 : fruitless + 1;
                most = Math.max(most, Files.size(file));
                if (fruitless == MAX_FRUITLESS_TRIES) {
                    throw new GhostlightException(Message.of("models.unreachable", source.getHost(), Web.cause(e)), e);
                }
                Web.pause(
                        patience.dividedBy(60).multipliedBy(fruitless),
                        () -> progress.accept(file.toFile().length()));
            }
        }
    }

    private void follow(URI source, Path file, long size, LongConsumer progress) throws IOException {
        URI at = source;
        for (int redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
            HttpResponse<Path> response = get(at, file, size, progress);
            int status = response.statusCode();
            Optional<URI> next = Web.redirect(response);
            if (next.isPresent()) {
                at = next.get();
            } else if (status == 200 || status == 206) {
                return;
            } else if (PASSING_FAULTS.contains(status)) {
                throw new IOException("HTTP " + status);
            } else {
                throw new GhostlightException(Message.of("models.refused", source, status));
            }
        }
        throw new IOException("Too many redirects");
    }

    private HttpResponse<Path> get(URI source, Path file, long size, LongConsumer progress) throws IOException {
        HttpRequest.Builder request = HttpRequest.newBuilder(source);
        if (Files.size(file) > 0) {
            request.header("Range", "bytes=" + Files.size(file) + "-");
        }
        HttpResponse.BodyHandler<Path> intoFile = response -> switch (response.statusCode()) {
            case 200 -> BodySubscribers.ofFile(file, StandardOpenOption.WRITE, StandardOpenOption.TRUNCATE_EXISTING);
            case 206 -> BodySubscribers.ofFile(file, StandardOpenOption.WRITE, StandardOpenOption.APPEND);
            default -> BodySubscribers.replacing(file);
        };
        return web.send(request, intoFile, new Web.Watcher() {
            private long seen = -1;
            private long seenAt;

            @Override
            public void check() throws IOException {
                long bytes = Files.size(file);
                progress.accept(Math.min(bytes, size));
                if (bytes > size) {
                    throw new IOException("Longer than " + size + " bytes");
                }
                if (bytes != seen) {
                    seen = bytes;
                    seenAt = System.nanoTime();
                } else if (System.nanoTime() - seenAt > patience.toNanos()) {
                    throw new HttpTimeoutException("Timed out");
                }
            }
        });
    }
}
