package ghostlight.text;

import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** JSON as people and Python save it: with comments, a comma at the end or NaN, or in the fence of a chat's code block. */
public final class LooseJson {
    private static final Pattern ASIDES = Pattern.compile("(?:\\s*+(?://|#|```)[^\\r\\n]*+)*+");

    private LooseJson() {}

    public static JsonFactoryBuilder factory() {
        return new JsonFactoryBuilder()
                .enable(
                        JsonReadFeature.ALLOW_TRAILING_COMMA,
                        JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS,
                        JsonReadFeature.ALLOW_JAVA_COMMENTS);
    }

    /** Where the comment lines and fences that begin at that offset end. */
    public static int afterAsides(String text, int from) {
        Matcher asides = ASIDES.matcher(text).region(from, text.length());
        return asides.lookingAt() ? asides.end() : from;
    }

    /** Whether it holds nothing but comment lines, fences and space. */
    public static boolean isAside(String text) {
        return text.substring(afterAsides(text, 0)).isBlank();
    }
}
