package ghostlight.store.markdown;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import ghostlight.store.json.JsonString;
import ghostlight.text.Lines;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A front-matter value, from and to its YAML spelling. */
final class YamlScalar {
    private static final Pattern BLOCK_HEADER = Pattern.compile("[|>][+\\-\\d]{0,2} *+\n");
    private static final Pattern NEEDS_QUOTES = Pattern.compile(
            "^[-?:,\\[\\]{}#&*!|>'\"%@`]|:\\s|:$|\\s#|\\p{Cntrl}|^(?i:true|false|yes|no|on|off|null|~|[\\d.+:-]++)$");

    private YamlScalar() {}

    static String read(String written) {
        Matcher header = BLOCK_HEADER.matcher(written);
        if (header.lookingAt()) {
            return Lines.oneLine(written.substring(header.end()));
        }
        String line = Lines.oneLine(written);
        if (isQuoted(line, "'")) {
            return line.substring(1, line.length() - 1).replace("''", "'").strip();
        }
        return isQuoted(line, "\"") ? unescape(line).strip() : line;
    }

    /** Spells a text in the style of the value that it replaces, with quotes wherever YAML needs them. */
    static String write(String text, String replaced) {
        if (isQuoted(replaced, "'")) {
            return "'" + text.replace("'", "''") + "'";
        }
        boolean staysAList = isList(replaced) && isList(text);
        if (isQuoted(replaced, "\"")
                || (!staysAList && NEEDS_QUOTES.matcher(text).find())) {
            return JsonString.quote(text);
        }
        return text;
    }

    private static boolean isList(String text) {
        return text.matches("\\[[^\\[\\]{}:#\"']*+]");
    }

    private static boolean isQuoted(String text, String quote) {
        return text.length() > 1 && text.startsWith(quote) && text.endsWith(quote);
    }

    private static String unescape(String quoted) {
        String inner = quoted.substring(1, quoted.length() - 1);
        if (!inner.contains("\\")) {
            return inner;
        }
        try (JsonParser parser = new YAMLFactory().createParser(quoted)) {
            String text = parser.nextTextValue();
            return text != null && parser.nextToken() == null ? text : inner;
        } catch (IOException e) {
            return inner;
        }
    }
}
