package ghostlight.mcp;

import ghostlight.i18n.Messages;
import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One argument of a tool: its part of the tool's schema, and how to read it. The SDK checks calls against the schema. */
record Parameter(String name, boolean required, Map<String, Object> schema) {
    private static final int LONGEST_NAME = 500;

    static Parameter scope() {
        return text("scope", "mcp.scope", LONGEST_NAME).optional();
    }

    static Parameter text(String name, String descriptionKey, int longest) {
        return of(name, descriptionKey, Map.of("type", "string", "maxLength", longest));
    }

    static Parameter choice(String name, String descriptionKey, List<String> choices) {
        return of(name, descriptionKey, Map.of("type", "string", "enum", choices));
    }

    static Parameter of(String name, String descriptionKey, Map<String, Object> constraints) {
        Map<String, Object> schema = new TreeMap<>(constraints);
        schema.put("description", Messages.text(descriptionKey));
        return new Parameter(name, true, schema);
    }

    Parameter optional() {
        return new Parameter(name, false, schema);
    }

    /** Null if it is missing or blank: models often fill in what they do not need with nothing. */
    @Nullable
    String in(Map<String, Object> arguments) {
        String value = Objects.toString(arguments.get(name), "").strip();
        return value.isEmpty() ? null : value;
    }

    String requiredIn(Map<String, Object> arguments) {
        String value = in(arguments);
        if (value == null) {
            throw new GhostlightException(Message.of("mcp.empty", name));
        }
        return value;
    }
}
