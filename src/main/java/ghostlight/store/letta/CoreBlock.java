package ghostlight.store.letta;

import ghostlight.model.Span;
import ghostlight.store.json.JsonValue;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A labelled block of an agent's core memory, in which each line is a memory.
 *
 * @param scope the agent's name, in a file of several agents
 * @param prompts the rendered copies of it, in the first message of each agent that has it
 */
record CoreBlock(JsonValue json, String scope, List<JsonValue> prompts) {
    private static final Pattern LINE = Pattern.compile("\\S(?:[^\\n]*\\S)?");
    private static final Pattern MARKER = Pattern.compile("(?:[-*+•]|\\d{1,3}[.)]|#{1,6}) ++(?=\\S)");

    String label() {
        return json.get("label").text();
    }

    JsonValue value() {
        return json.get("value");
    }

    boolean isReadOnly() {
        return json.get("read_only").text().equals("true");
    }

    int limit() {
        String limit = json.get("limit").text();
        return limit.matches("\\d{1,9}") ? Integer.parseInt(limit) : Integer.MAX_VALUE;
    }

    /** The lines that are not blank. */
    List<Span> lines() {
        return LINE.matcher(value().text())
                .results()
                .map(line -> new Span(line.start(), line.end()))
                .toList();
    }

    /** A line without its list marker or heading marks. */
    Span words(Span line) {
        Matcher marker = MARKER.matcher(value().text()).region(line.start(), line.end());
        return marker.lookingAt() ? new Span(marker.end(), line.end()) : line;
    }

    boolean isHeading(Span line) {
        return value().text().charAt(line.start()) == '#' && words(line).start() > line.start();
    }
}
