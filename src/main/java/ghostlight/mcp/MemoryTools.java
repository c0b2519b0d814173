package ghostlight.mcp;

import ghostlight.app.agent.AgentAccess;
import ghostlight.i18n.Messages;
import ghostlight.model.Suggestion;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The tools about one memory that the agent has just recalled. */
final class MemoryTools {
    private static final int LONGEST_MEMORY = 20_000;
    private static final int LONGEST_CONTEXT = 1_000;

    private final Parameter memory = Parameter.text("memory", "mcp.memory", LONGEST_MEMORY);
    private final Parameter scope = Parameter.scope();
    private final Parameter verdict = Parameter.choice(
            "verdict",
            "mcp.verdict",
            Arrays.stream(Suggestion.Verdict.values())
                    .map(value -> value.name().toLowerCase(Locale.ROOT))
                    .toList());
    private final Parameter context = Parameter.text("context", "mcp.context", LONGEST_CONTEXT);
    private final Parameter newText =
            Parameter.text("new_text", "mcp.newText", LONGEST_MEMORY).optional();
    private final AgentAccess access;

    MemoryTools(AgentAccess access) {
        this.access = access;
    }

    List<AgentTool> list() {
        return List.of(
                new AgentTool("check_memory", "mcp.check", true, List.of(memory, scope), this::check),
                new AgentTool(
                        "report_memory",
                        "mcp.report",
                        false,
                        List.of(memory, verdict, context, newText, scope),
                        this::report));
    }

    private String check(Map<String, Object> arguments) {
        return AgentTool.lines(access.check(memory.requiredIn(arguments), scope.in(arguments)).stream());
    }

    private String report(Map<String, Object> arguments) {
        return Messages.text(access.report(
                memory.requiredIn(arguments),
                scope.in(arguments),
                Suggestion.Verdict.valueOf(verdict.requiredIn(arguments).toUpperCase(Locale.ROOT)),
                context.requiredIn(arguments),
                newText.in(arguments)));
    }
}
