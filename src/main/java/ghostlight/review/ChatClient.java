package ghostlight.review;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.web.JsonEndpoint;
import ghostlight.web.Web;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpConnectTimeoutException;
import java.net.http.HttpTimeoutException;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.net.ssl.SSLException;

/** Asks an OpenAI-compatible server. The key goes to that address and no other: redirects are never followed. */
public final class ChatClient {
    public static final String KEY_VARIABLE = "GHOSTLIGHT_API_KEY";

    private static final int TRIES = 5;
    private static final int TRIES_AFTER_TIMEOUT = 2;
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(2);
    private static final int MAX_REPLY_BYTES = 4_000_000;
    private static final ObjectMapper JSON = new ObjectMapper();

    private final Endpoint endpoint;
    private final JsonEndpoint server;
    private final Duration firstWait;
    private final Set<ObjectNode> refusedSettings = new HashSet<>();

    public ChatClient(Endpoint endpoint, Map<String, String> environment) {
        this(endpoint, environment, Duration.ofSeconds(1));
    }

    ChatClient(Endpoint endpoint, Map<String, String> environment, Duration firstWait) {
        this.endpoint = endpoint;
        this.server = new JsonEndpoint(endpoint.url(), KEY_VARIABLE, environment);
        this.firstWait = firstWait;
    }

    /** Asks for JSON, which small models need. {@code waiting} is called several times a second, and cancels by throwing. */
    Completion ask(String prompt, Runnable waiting) {
        ObjectNode json = JSON.createObjectNode();
        json.putObject("response_format").put("type", "json_object");
        return ask(List.of(ChatMessage.user(prompt)), List.of(json), waiting);
    }

    /** Asks for free text, as repeatably as the server allows. Reasoning models take no temperature. */
    public Completion answer(List<ChatMessage> prompt, int maxTokens, Runnable waiting) {
        return ask(
                prompt,
                List.of(
                        JSON.createObjectNode().put("temperature", 0).put("max_tokens", maxTokens),
                        JSON.createObjectNode().put("max_completion_tokens", maxTokens)),
                waiting);
    }

    private Completion ask(List<ChatMessage> prompt, List<ObjectNode> settings, Runnable waiting) {
        int timeouts = 0;
        for (int tries = 1; ; tries++) {
            Duration wait = firstWait.multipliedBy(1L << (tries - 1));
            String trouble;
            try {
                ChatResponse response = postInAFormItTakes(prompt, settings, waiting);
                if (!response.worthAnotherTry()) {
                    return completion(response, prompt);
                }
                trouble = "HTTP " + response.status() + " " + response.complaint();
                wait = response.retryAfter().orElse(wait);
            } catch (ConnectException | HttpConnectTimeoutException | SSLException e) {
                throw new GhostlightException(Message.of("review.endpoint.unreachable", endpoint.url(), Web.cause(e)));
            } catch (IOException e) {
                trouble = server.withoutKey(Web.cause(e));
                timeouts += e instanceof HttpTimeoutException ? 1 : 0;
            }
            if (wait.compareTo(LONGEST_WAIT) > 0) {
                throw new GhostlightException(Message.of("review.endpoint.comeBack", endpoint.url(), wait.toMinutes()));
            }
            if (tries == TRIES || timeouts == TRIES_AFTER_TIMEOUT) {
                return new Completion(Completion.Kind.FAILED, trouble.strip());
            }
            Web.pause(wait, waiting);
        }
    }

    /** With the first of the settings that the server does not refuse, or else with none. */
    private ChatResponse postInAFormItTakes(List<ChatMessage> prompt, List<ObjectNode> settings, Runnable waiting)
            throws IOException {
        for (ObjectNode candidate : settings) {
            if (!refusedSettings.contains(candidate)) {
                ChatResponse response = post(prompt, candidate, waiting);
                if (!response.refusesItsForm()) {
                    return response;
                }
                refusedSettings.add(candidate);
            }
        }
        return post(prompt, JSON.createObjectNode(), waiting);
    }

    private ChatResponse post(List<ChatMessage> prompt, ObjectNode settings, Runnable waiting) throws IOException {
        ObjectNode body = settings.deepCopy().put("model", endpoint.model()).put("stream", false);
        ArrayNode messages = body.putArray("messages");
        prompt.forEach(
                message -> messages.addObject().put("role", message.role().id()).put("content", message.text()));
        JsonEndpoint.Reply reply = server.post(body, endpoint.timeout(), MAX_REPLY_BYTES, waiting);
        return new ChatResponse(reply.head(), reply.text());
    }

    private Completion completion(ChatResponse response, List<ChatMessage> prompt) {
        int status = response.status();
        if (response.tooLarge()) {
            return new Completion(Completion.Kind.TOO_LARGE, "");
        }
        if (status / 100 == 2) {
            return Completion.of(
                    response.json(),
                    prompt.stream()
                            .map(ChatMessage::text)
                            .mapToInt(Budget::bytesOf)
                            .sum());
        }
        Optional<URI> elsewhere = Web.redirect(response.head());
        if (elsewhere.isPresent()) {
            throw new GhostlightException(Message.of(
                    "review.endpoint.redirect",
                    endpoint.url(),
                    server.withoutKey(elsewhere.get().toString())));
        }
        throw new GhostlightException(
                status == 401 || status == 403
                        ? Message.of("review.endpoint.unauthorized", endpoint.url(), status, KEY_VARIABLE)
                        : Message.of("review.endpoint.refused", endpoint.url(), status, response.complaint()));
    }
}
