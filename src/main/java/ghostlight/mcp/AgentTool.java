package ghostlight.mcp;

import ghostlight.i18n.Messages;
import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import io.modelcontextprotocol.server.McpServerFeatures.SyncToolSpecification;
import io.modelcontextprotocol.spec.McpSchema.*;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One tool, with its answer as text for the model.
 *
 * @param readOnly it leaves nothing for a person to review
 */
record AgentTool(
        String name,
        String descriptionKey,
        boolean readOnly,
        List<Parameter> parameters,
        Function<Map<String, Object>, String> answer) {
    SyncToolSpecification specification() {
        Map<String, Object> properties = new LinkedHashMap<>();
        parameters.forEach(parameter -> properties.put(parameter.name(), parameter.schema()));
        List<String> required = parameters.stream()
                .filter(Parameter::required)
                .map(Parameter::name)
                .toList();
        Tool tool = Tool.builder(
                        name,
                        Map.of(
                                "type",
                                "object",
                                "properties",
                                properties,
                                "required",
                                required,
                                "additionalProperties",
                                false))
                .description(Messages.text(descriptionKey))
                .annotations(ToolAnnotations.builder()
                        .readOnlyHint(readOnly)
                        .destructiveHint(false)
                        .openWorldHint(false)
                        .build())
                .build();
        return new SyncToolSpecification(
                tool, (exchange, request) -> call(Objects.requireNonNullElse(request.arguments(), Map.of())));
    }

    static String lines(Stream<Message> messages) {
        return messages.map(Messages::text).collect(Collectors.joining("\n"));
    }

    private CallToolResult call(Map<String, Object> arguments) {
        try {
            return result(answer.apply(arguments), false);
        } catch (GhostlightException e) {
            return result(Messages.text(e.explanation()), true);
        } catch (RuntimeException e) {
            // Its message could quote a secret.
            return result(Messages.text("mcp.unexpected", e.getClass().getSimpleName()), true);
        }
    }

    private static CallToolResult result(String text, boolean failed) {
        return CallToolResult.builder().addTextContent(text).isError(failed).build();
    }
}
