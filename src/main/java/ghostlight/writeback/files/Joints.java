package ghostlight.writeback.files;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import java.util.List;
import java.util.function.UnaryOperator;

/** Ways to join a retired memory's text to neighbours other than those it left: a line end, or a JSON array's comma. */
final class Joints {
    private static final JsonFactory JSON = new JsonFactory();

    private Joints() {}

    static List<UnaryOperator<String>> forText(String file) {
        String end = file.contains("\r\n") ? "\r\n" : "\n";
        return List.of(
                text -> text,
                text -> end + text,
                text -> text + end,
                text -> end + text + end,
                text -> end + end + text + end + end,
                Joints::bare,
                text -> "," + bare(text),
                text -> bare(text) + ",");
    }

    /** Our own reader forgives a stray comma, but the agent's will not. */
    static boolean breaksJson(String before, String after) {
        return (before.stripLeading().startsWith("[") || before.stripLeading().startsWith("{"))
                && isJson(before)
                && !isJson(after);
    }

    private static boolean isJson(String text) {
        try (JsonParser parser = JSON.createParser(text)) {
            while (parser.nextToken() != null) {
                parser.skipChildren();
            }
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    private static String bare(String text) {
        String stripped = text.strip();
        int start = stripped.startsWith(",") ? 1 : 0;
        int end = stripped.length() - (stripped.endsWith(",") ? 1 : 0);
        return stripped.substring(start, Math.max(start, end)).strip();
    }
}
