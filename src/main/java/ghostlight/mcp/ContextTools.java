package ghostlight.mcp;

import ghostlight.app.AgentContext;
import ghostlight.app.agent.AgentAccess;
import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.text.FullDates;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The snapshot and the evidence pack. */
final class ContextTools {
    private static final int LONGEST_QUESTION = 2_000;
    private static final int LONGEST_TIME = 500;
    private static final String SETTLED = "settled";

    private final Parameter scope = Parameter.scope();
    private final Parameter asOf =
            Parameter.text("as_of", "mcp.asOf", LONGEST_TIME).optional();
    private final Parameter question = Parameter.text("question", "mcp.question", LONGEST_QUESTION);
    private final Parameter form =
            Parameter.choice("form", "mcp.form", List.of("labelled", SETTLED)).optional();
    private final AgentAccess access;

    ContextTools(AgentAccess access) {
        this.access = access;
    }

    List<AgentTool> list() {
        return List.of(
                new AgentTool("snapshot", "mcp.snapshot", true, List.of(scope, asOf), this::snapshot),
                new AgentTool("evidence", "mcp.evidence", true, List.of(question, scope, form), this::evidence));
    }

    private String snapshot(Map<String, Object> arguments) {
        String time = asOf.in(arguments);
        Instant moment = time == null
                ? null
                : FullDates.instant(time).orElseThrow(() -> new GhostlightException(Message.of("mcp.notTime", time)));
        return AgentContext.text(
                access.context().snapshot(scope.in(arguments), moment), Locale.getDefault(Locale.Category.DISPLAY));
    }

    private String evidence(Map<String, Object> arguments) {
        return AgentContext.text(
                access.context().evidence(question.requiredIn(arguments), scope.in(arguments)),
                SETTLED.equals(form.in(arguments)));
    }
}
