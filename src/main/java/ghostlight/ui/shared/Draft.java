package ghostlight.ui.shared;

import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A text for a person to edit. Each secret is shown as a numbered token, and goes back in when they are done. */
public final class Draft {
    private static final String MASK = "•";
    private static final Pattern TOKEN = Pattern.compile("‹••••\\d{1,4}›");

    private final Map<String, String> secrets = new HashMap<>();
    private final String shown;

    public Draft(String text, UnaryOperator<String> mask) {
        String masked = mask.apply(text);
        StringBuilder visible = new StringBuilder();
        int at = 0;
        while (at < text.length()) {
            int end = at;
            while (end < text.length() && masked.charAt(end) != text.charAt(end)) {
                end++;
            }
            if (end == at) {
                visible.append(text.charAt(at++));
            } else {
                String token = "‹••••" + (secrets.size() + 1) + "›";
                secrets.put(token, text.substring(at, end));
                visible.append(token);
                at = end;
            }
        }
        shown = visible.toString();
    }

    public String shown() {
        return shown;
    }

    /**
     * The edited text with its secrets back in place.
     *
     * @throws GhostlightException if part of a mask would be stored
     */
    public String restore(String edited) {
        if (masksIn(edited) > masksIn(shown) || hasBrokenToken(edited)) {
            throw new GhostlightException(Message.of("ui.edit.brokenMask"));
        }
        return TOKEN.matcher(edited)
                .replaceAll(token -> Matcher.quoteReplacement(secrets.getOrDefault(token.group(), token.group())));
    }

    private int masksIn(String text) {
        return count(withoutTokens(text), MASK.repeat(3));
    }

    private boolean hasBrokenToken(String edited) {
        return !secrets.isEmpty()
                && Stream.of(MASK, "‹", "›")
                        .anyMatch(part -> count(withoutTokens(edited), part) > count(withoutTokens(shown), part));
    }

    private String withoutTokens(String text) {
        return TOKEN.matcher(text).replaceAll(token -> secrets.containsKey(token.group()) ? " " : token.group());
    }

    private static int count(String text, String part) {
        return (text.length() - text.replace(part, "").length()) / part.length();
    }
}
