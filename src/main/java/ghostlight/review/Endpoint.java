package ghostlight.review;

import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.web.WebAddress;
import java.net.URI;
import java.time.Duration;

/** An OpenAI-compatible server and one of its models, as a person named them. There is no default. */
public record Endpoint(URI url, String model, Duration timeout) {
    private static final String CHAT = "/chat/completions";

    /** {@code address} may be the bare server, its {@code /v1}, or the whole path. */
    public static Endpoint of(String address, String model, Duration timeout) {
        if (address.isBlank() || model.isBlank()) {
            throw new GhostlightException(Message.of("review.endpoint.missing"));
        }
        URI base = WebAddress.parse(address);
        String path = base.getPath().isEmpty() ? "/v1" + CHAT : base.getPath().endsWith(CHAT) ? "" : CHAT;
        return new Endpoint(URI.create(base + path), model.strip(), timeout);
    }

    public boolean onThisComputer() {
        return WebAddress.isThisComputer(url);
    }

    public boolean encrypted() {
        return url.getScheme().equalsIgnoreCase("https");
    }
}
