package ghostlight.web;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.FileSystemException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Every request that Ghostlight makes: through the user's proxy, open to cancelling, and following no redirect by itself. */
public final class Web {
    /** Called several times a second while a request runs. It ends the request by throwing. */
    @FunctionalInterface
    public interface Watcher {
        void check() throws IOException;
    }

    private static final long TICK_MILLIS = 100;
    private static final Set<Integer> REDIRECTS = Set.of(301, 302, 303, 307, 308);

    private final Proxies proxies;
    private final HttpClient client;

    public Web(Map<String, String> environment) {
        // Otherwise Java withholds the password in the user's proxy address from the proxy, for https.
        System.getProperties().putIfAbsent("jdk.http.auth.tunneling.disabledSchemes", "");
        proxies = new Proxies(environment);
        client = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1) // Some local servers drop the body of a request to upgrade.
                .connectTimeout(Duration.ofSeconds(20))
                .proxy(proxies)
                .build();
    }

    public <T> HttpResponse<T> send(HttpRequest.Builder request, HttpResponse.BodyHandler<T> body, Watcher watcher)
            throws IOException {
        watcher.check();
        proxies.authorization(request.build().uri())
                .ifPresent(value -> request.setHeader("Proxy-Authorization", value));
        CompletableFuture<HttpResponse<T>> response = client.sendAsync(request.build(), body);
        try {
            while (true) {
                try {
                    return response.get(TICK_MILLIS, TimeUnit.MILLISECONDS);
                } catch (TimeoutException stillRunning) {
                    watcher.check();
                }
            }
        } catch (ExecutionException e) {
            throw e.getCause() instanceof IOException failure ? failure : new IOException(e.getCause());
        } catch (InterruptedException e) {
            throw cancelled();
        } finally {
            response.cancel(true);
        }
    }

    /** Where a response sends us on to, if that is a web address. */
    public static Optional<URI> redirect(HttpResponse<?> response) {
        try {
            return response.headers()
                    .firstValue("Location")
                    .filter(location -> REDIRECTS.contains(response.statusCode()))
                    .map(response.uri()::resolve)
                    .filter(WebAddress::isWeb);
        } catch (IllegalArgumentException malformed) {
            return Optional.empty();
        }
    }

    /** Waits, and lets {@code watcher} cancel the wait by throwing. */
    public static void pause(Duration length, Runnable watcher) {
        try {
            for (long left = length.toMillis(); left > 0; left -= TICK_MILLIS) {
                watcher.run();
                Thread.sleep(Math.min(left, TICK_MILLIS));
            }
        } catch (InterruptedException e) {
            throw cancelled();
        }
    }

    /** A failure in a few words. Java's own often have no message. */
    public static String cause(IOException failure) {
        String kind = failure.getClass().getSimpleName();
        if (failure.getMessage() == null) {
            return kind;
        }
        return failure instanceof FileSystemException ? kind + ": " + failure.getMessage() : failure.getMessage();
    }

    private static CancellationException cancelled() {
        Thread.currentThread().interrupt();
        return new CancellationException();
    }
}
