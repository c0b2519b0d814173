package ghostlight.model;

import java.util.regex.Pattern;

/** Short forms of a text, for names and messages. */
public final class Excerpts {
    private static final Pattern EMPHASIS = Pattern.compile("\\*\\*|`");
    private static final Pattern SPACES = Pattern.compile("\\s+");

    private Excerpts() {}

    /** On one line, without emphasis marks, in at most that many characters. Mask secrets first: a cut one is no longer recognised. */
    public static String shorten(String text, int longest) {
        String line = SPACES.matcher(EMPHASIS.matcher(text).replaceAll(""))
                .replaceAll(" ")
                .strip();
        if (line.codePointCount(0, line.length()) <= longest) {
            return line;
        }
        return line.substring(0, line.offsetByCodePoints(0, longest - 1)).stripTrailing() + "…";
    }
}
