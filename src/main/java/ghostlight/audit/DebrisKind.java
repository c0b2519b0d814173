package ghostlight.audit;

import ghostlight.model.Message;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The kinds of machine output that end up stored as memory. Each pattern is tried at the start of one line. */
enum DebrisKind {
    HEARTBEAT(
            "audit.debris.heartbeat",
            "(?:[\\[(]?[\\d:/TZ. -]{4,30}[\\])]?\\W{0,3})?(?:HEARTBEAT_OK|NO_REPLY)\\b",
            "(?i)(?:cron(?: job)?|heartbeat|health ?check)\\b[^.]{0,60}?\\b(?:ran|fired|triggered|completed|executed|ok|passed)\\b.{0,40}?\\d\\d:\\d\\d",
            "心跳(?:检查|检测)?[:： ]?(?:正常|完成|OK)"),
    LOG(
            "audit.debris.log",
            "\\[?\\d{4}-\\d\\d-\\d\\d[T ]\\d\\d:\\d\\d:\\d\\d\\S{0,16}+ ++(?:- )?\\[?(?:TRACE|DEBUG|INFO|WARN|WARNING|ERROR|FATAL)\\b",
            "\\[(?:TRACE|DEBUG|INFO|WARN|ERROR)] ",
            "Traceback \\(most recent call last\\)",
            "\\s*+at [\\w.$<>]++ ?\\([^ ]+:\\d++\\)",
            "npm (?:ERR!|WARN) ",
            "(?:GET|POST|PUT|DELETE) /\\S*+ (?:HTTP/\\S++ )?\\d{3}\\b"),
    SCORING(
            "audit.debris.scoring",
            "(?:Candidate|Reflections?): ",
            "(?:confidence|score|signals|recalls|similarity|relevance)[:=] ?\\d++(?:\\.\\d++)?$",
            "evidence: \\S+:\\d++-\\d++$",
            "status: staged$"),
    CHAT(
            "audit.debris.chat",
            "(?:assistant|system|tool|human): \\S",
            "(?:Assistant|System): ?\\[",
            ".*\\(untrusted metadata\\)",
            "\\[(?:message_id|Queued messages|Subagent Context|cron:)",
            "</?(?:system-reminder|relevant-memories|tool_call|tool_result|function_calls)>"),
    RAW_DATA("audit.debris.rawData", "\\[?\\{\\s*+\"[\\w-]++\"\\s*+:.*[}\\]]$");

    private final String nameKey;
    private final Pattern pattern;

    DebrisKind(String nameKey, String... patterns) {
        this.nameKey = nameKey;
        this.pattern = Pattern.compile(String.join("|", patterns));
    }

    /** The kind of a text that opens with such a line or is mostly made of them. */
    static Optional<DebrisKind> ofProse(String text) {
        List<String> lines = text.strip().lines().toList();
        return Arrays.stream(values())
                .filter(kind -> !lines.isEmpty() && (kind.matches(lines.get(0)) || kind.fills(lines)))
                .findFirst();
    }

    /** A code block is an example, unless it is a long log. */
    static Optional<DebrisKind> ofCode(String text) {
        List<String> lines = text.strip().lines().toList();
        return Optional.of(LOG).filter(log -> lines.size() > 5 && log.fills(lines));
    }

    Message kindName() {
        return Message.of(nameKey);
    }

    private boolean matches(String line) {
        return pattern.matcher(line).lookingAt();
    }

    private boolean fills(List<String> lines) {
        return lines.size() > 1 && 2 * lines.stream().filter(this::matches).count() > lines.size();
    }
}
