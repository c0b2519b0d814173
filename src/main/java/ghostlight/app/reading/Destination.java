package ghostlight.app.reading;

import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.review.ChatClient;
import ghostlight.review.Endpoint;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The endpoint that prompts may be sent to. Its key stays in the environment. */
public final class Destination {
    public static final String ENDPOINT_VARIABLE = "GHOSTLIGHT_ENDPOINT";
    public static final String MODEL_VARIABLE = "GHOSTLIGHT_LLM_MODEL";
    public static final String KEY_VARIABLE = ChatClient.KEY_VARIABLE;
    public static final int DEFAULT_TIMEOUT_SECONDS = 600;

    private final Endpoint endpoint;
    private final Map<String, String> environment;

    /** An address or a model that is blank is taken from the environment. */
    public Destination(String address, String model, int timeoutSeconds, Map<String, String> environment) {
        if (timeoutSeconds < 1) {
            throw new GhostlightException(Message.of("reading.badTimeout"));
        }
        this.environment = environment;
        this.endpoint = Endpoint.of(
                address.isBlank() ? environment.getOrDefault(ENDPOINT_VARIABLE, "") : address,
                model.isBlank() ? environment.getOrDefault(MODEL_VARIABLE, "") : model,
                Duration.ofSeconds(timeoutSeconds));
    }

    /** What would be sent, and where: to show before asking. */
    public List<Message> describe(Packets packets) {
        int kilobytes =
                packets.list().stream().mapToInt(Packets.Item::kilobytes).sum();
        return describe(
                Message.of("reading.send.what", packets.list().size(), kilobytes, endpoint.model(), endpoint.url()),
                true);
    }

    /** {@code what}, and what to know about the way there. {@code personal} text comes from the user's own files. */
    public List<Message> describe(Message what, boolean personal) {
        List<Message> lines = new ArrayList<>(List.of(what));
        if (personal) {
            lines.add(endpoint.onThisComputer() ? Message.of("reading.send.local") : Message.of("reading.send.remote"));
        }
        if (!endpoint.onThisComputer() && !endpoint.encrypted()) {
            lines.add(Message.of("reading.send.unencrypted"));
        }
        if (!environment.getOrDefault(KEY_VARIABLE, "").isBlank()) {
            lines.add(Message.of("reading.send.withKey", KEY_VARIABLE));
        }
        return lines;
    }

    public Endpoint endpoint() {
        return endpoint;
    }

    public ChatClient client() {
        return new ChatClient(endpoint, environment);
    }
}
