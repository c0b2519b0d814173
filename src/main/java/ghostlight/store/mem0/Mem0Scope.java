package ghostlight.store.mem0;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import ghostlight.model.Memory;
import ghostlight.store.database.JsonCells;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Whose a Mem0 memory is: a user's, an agent's, or a user's with one agent. A run counts only where it stands alone,
 * because a search by user spans the runs.
 */
record Mem0Scope(String user, String agent, String run) {
    /** {@link #name()}, in PostgreSQL. */
    static final String SQL =
            "COALESCE(%1$s || COALESCE(' (agent ' || %2$s || ')', ''), '(agent ' || %2$s || ')', '(run ' || %3$s || ')', '%4$s')"
                    .formatted(sql("user"), sql("agent"), sql("run"), Memory.DEFAULT_SCOPE);

    private static final Pattern NAME = Pattern.compile("(?s)(?:(.+) )?\\((agent|run) (.+)\\)");

    static Mem0Scope of(JsonNode payload) {
        return new Mem0Scope(id(payload, "user"), id(payload, "agent"), id(payload, "run"));
    }

    /** From a log's spelling, such as {@code agent_id=coder&user_id=mara}. */
    static Mem0Scope ofSession(String session) {
        ObjectNode ids = JsonCells.newObject();
        Stream.of(session.split("&", -1))
                .map(pair -> pair.split("=", 2))
                .filter(pair -> pair.length == 2)
                .forEach(pair -> ids.put(pair[0], pair[1]));
        return of(ids);
    }

    static Mem0Scope named(String name) {
        Matcher parts = NAME.matcher(name);
        if (!parts.matches()) {
            return new Mem0Scope(name, "", "");
        }
        String user = Objects.toString(parts.group(1), "");
        return parts.group(2).equals("agent")
                ? new Mem0Scope(user, parts.group(3), "")
                : new Mem0Scope(user, "", parts.group(3));
    }

    String name() {
        if (!agent.isEmpty()) {
            return (user.isEmpty() ? "" : user + " ") + "(agent " + agent + ")";
        }
        return !user.isEmpty() ? user : run.isEmpty() ? Memory.DEFAULT_SCOPE : "(run " + run + ")";
    }

    void writeTo(ObjectNode payload) {
        new TreeMap<>(Map.of("user_id", user, "agent_id", agent, "run_id", run)).forEach((key, id) -> {
            if (!id.isEmpty()) {
                payload.put(key, id);
            }
        });
    }

    /** Old rows of the TypeScript SDK spell the keys in camel case. */
    private static String id(JsonNode payload, String kind) {
        return payload.path(kind + "_id").asText(payload.path(kind + "Id").asText(""));
    }

    private static String sql(String kind) {
        return "NULLIF(COALESCE(payload->>'%1$s_id', payload->>'%1$sId'), '')".formatted(kind);
    }
}
