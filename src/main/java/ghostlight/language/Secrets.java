package ghostlight.language;

import java.util.regex.Pattern;

/** Hides keys, tokens and passwords from screens, reports and prompts. The store keeps them. */
public final class Secrets {
    private static final Pattern SECRET =
            Pattern.compile("\\b(?:sk|ghp|gho|xox[abp]|hf)[-_][\\w-]{16,}+|\\bAKIA[0-9A-Z]{16}\\b");

    private Secrets() {}

    /** The result has the length of {@code text}, so spans still fit it. */
    public static String mask(String text) {
        return SECRET.matcher(text)
                .replaceAll(secret -> "•".repeat(secret.group().length()));
    }
}
