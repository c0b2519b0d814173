package ghostlight.lab;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A run as JSON Lines: its plan, then a line for each answer as it comes. A crash can tear only the last line, and
 * that request is simply made again.
 */
final class RunFile {
    static final int VERSION = 1;

    private static final ObjectMapper JSON = new ObjectMapper()
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES);

    private RunFile() {}

    static String lineOf(Object planOrResponse) throws IOException {
        return JSON.writeValueAsString(planOrResponse);
    }

    /** @throws GhostlightException if the plan is damaged, or from a later release */
    static Run read(String id, byte[] bytes, boolean recording) {
        List<String> lines = new String(bytes, StandardCharsets.UTF_8).lines().toList();
        Run.Plan plan = planIn(id, lines.isEmpty() ? "" : lines.get(0));
        Map<Integer, Response> responses = new HashMap<>();
        lines.stream()
                .skip(1)
                .flatMap(line -> responseIn(line).stream())
                .filter(response -> response.trial() >= 0
                        && response.trial() < plan.experiment().trials().size())
                .forEach(response -> responses.putIfAbsent(response.trial(), response));
        return new Run(id, plan, responses, recording);
    }

    private static Run.Plan planIn(String id, String line) {
        try {
            JsonNode tree = JSON.readTree(line);
            int version = tree.path("formatVersion").asInt();
            if (version != VERSION) {
                throw new GhostlightException(Message.of(version > VERSION ? "lab.laterFormat" : "lab.damaged", id));
            }
            Run.Plan plan = JSON.treeToValue(tree, Run.Plan.class);
            Instant.parse(plan.started());
            return plan;
        } catch (JsonProcessingException | DateTimeParseException e) {
            throw new GhostlightException(Message.of("lab.damaged", id), e);
        }
    }

    private static Optional<Response> responseIn(String line) {
        try {
            return Optional.ofNullable(JSON.readValue(line, Response.class));
        } catch (JsonProcessingException torn) {
            return Optional.empty();
        }
    }
}
