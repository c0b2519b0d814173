package ghostlight.writeback;

import java.util.List;
import java.util.function.UnaryOperator;

/** Ways to join a retired memory's text to neighbours other than those it left: a line end, or a JSON array's comma. */
final class Joints {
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

    private static String bare(String text) {
        String stripped = text.strip();
        int start = stripped.startsWith(",") ? 1 : 0;
        int end = stripped.length() - (stripped.endsWith(",") ? 1 : 0);
        return stripped.substring(start, Math.max(start, end)).strip();
    }
}
