package ghostlight.model;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.text.Normalizer;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Keys made from content. Decisions and scripts hang on them, so the recipe must never change. */
public final class Keys {
    private static final int BYTES = 6;
    private static final Pattern MARKUP = Pattern.compile("[*`\"“”]");
    private static final Pattern SPACES = Pattern.compile("\\s+");

    private Keys() {}

    public static String of(String prefix, String... parts) {
        return of(prefix, List.of(parts));
    }

    public static String of(String prefix, List<String> parts) {
        return prefix
                + HexFormat.of().formatHex(sha256(String.join("\0", parts).getBytes(StandardCharsets.UTF_8)), 0, BYTES);
    }

    public static byte[] sha256(byte[] bytes) {
        try {
            return MessageDigest.getInstance("SHA-256").digest(bytes);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java runtime has SHA-256", e);
        }
    }

    /** Drops the differences of case, width, spacing and emphasis that do not make another value. */
    public static String fold(String text) {
        if (isPlainAscii(text)) {
            return text.strip().toLowerCase(Locale.ROOT);
        }
        String plain =
                MARKUP.matcher(Normalizer.normalize(text, Normalizer.Form.NFKC)).replaceAll("");
        return SPACES.matcher(plain).replaceAll(" ").strip().toLowerCase(Locale.ROOT);
    }

    private static boolean isPlainAscii(String text) {
        char previous = 0;
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
            if (next < ' '
                    || next > '~'
                    || next == '*'
                    || next == '`'
                    || next == '"'
                    || (next == ' ' && previous == ' ')) {
                return false;
            }
            previous = next;
        }
        return true;
    }
}
