package ghostlight.mcp;

import ghostlight.app.agent.AgentAccess;
import ghostlight.app.reading.Outcome;
import ghostlight.app.reading.Packets;
import ghostlight.i18n.Messages;
import ghostlight.model.Message;
import ghostlight.review.Budget;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The tools by which the agent reads its own memory, a packet at a time. */
final class ReviewTools {
    /** Hosts cut a tool's result off at about 25,000 tokens. */
    private static final int DEFAULT_KILOBYTES = 50;

    private final Parameter kilobytes = Parameter.of(
                    "kilobytes",
                    "mcp.kilobytes",
                    Map.of(
                            "type",
                            "integer",
                            "minimum",
                            Budget.LEAST,
                            "maximum",
                            Budget.MOST,
                            "default",
                            DEFAULT_KILOBYTES))
            .optional();
    private final Parameter answer = Parameter.of("answer", "mcp.answer", Map.of("type", "string"));
    private final AgentAccess access;

    ReviewTools(AgentAccess access) {
        this.access = access;
    }

    List<AgentTool> list() {
        return List.of(
                new AgentTool("get_review_packet", "mcp.getPacket", true, List.of(kilobytes), this::next),
                new AgentTool("answer_review_packet", "mcp.answerPacket", false, List.of(answer), this::answer));
    }

    private String next(Map<String, Object> arguments) {
        Packets packets = access.packets(
                arguments.get(kilobytes.name()) instanceof Number size ? size.intValue() : DEFAULT_KILOBYTES);
        if (packets.list().isEmpty()) {
            return AgentTool.lines(
                    Stream.concat(Stream.of(Message.of("mcp.allRead", access.waiting())), packets.notices().stream()));
        }
        return Messages.text("mcp.packet", packets.list().size()) + "\n\n"
                + packets.list().get(0).text();
    }

    private String answer(Map<String, Object> arguments) {
        Outcome outcome = access.answer(answer.requiredIn(arguments));
        return AgentTool.lines(Stream.of(List.of(outcome.summary()), outcome.notes(), List.of(Message.of("mcp.goOn")))
                .flatMap(List::stream));
    }
}
