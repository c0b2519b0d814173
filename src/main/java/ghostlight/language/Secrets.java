package ghostlight.language;

import ghostlight.model.Span;
import java.util.List;
import java.util.stream.Stream;

/** Hides keys, tokens and passwords from screens, reports and prompts. The store keeps them. */
public final class Secrets {
    private static final char MASK = '•';

    private Secrets() {}

    /** The result has the length and the line ends of {@code text}, so spans still fit it. */
    public static String mask(String text) {
        boolean shaped = SecretShapes.mayBeIn(text);
        if (!shaped && !LabelledSecrets.mayBeIn(text)) {
            return text;
        }
        List<Span> secrets = Stream.concat(shaped ? SecretShapes.in(text) : Stream.empty(), LabelledSecrets.in(text))
                .toList();
        if (secrets.isEmpty()) {
            return text;
        }
        char[] masked = text.toCharArray();
        for (Span secret : secrets) {
            for (int i = secret.start(); i < secret.end(); i++) {
                masked[i] = masked[i] == '\n' || masked[i] == '\r' ? masked[i] : MASK;
            }
        }
        return new String(masked);
    }
}
