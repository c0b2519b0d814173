package ghostlight.language;

import ghostlight.model.Span;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Secrets known by the label before them, as in {@code password: x}, {@code API_KEY=x} or {@code 密码是 x}. */
final class LabelledSecrets {
    private static final String PASSWORD =
            "(?<password>(?<!1)pass(?:word|wd|phrase|code)|(?<![a-z])(?:pwd|pw|(?-i:PIN))|(?<=_)pass|密码|口令|授权码)";
    private static final String KEY =
            "secret|token|(?:api|access|private|secret|app|license|auth)[ _-]?key|(?<![a-z])key|credentials?|cookie|密钥|秘钥|私钥|令牌";

    private static final String OWNER = "(?: (?:for|of) [\\w@.-]{1,40}+| ?[(（][^()（）\\n]{1,40}+[)）])?";
    private static final String MARKUP = "[*_`\"']{0,3}+\\h{0,3}+";
    private static final String SIGN = "(?<sign>[:=：|])";
    private static final String VERB =
            "(?:(?:was |is )?(?:(?:changed|reset|set) to|(?:changed|rotated) from)|is now|is|was)\\b:?|已?[从由]|(?:已经?|现在)?(?:是|为|改为|改成|更新为|设为|设置为)[:：]?";
    private static final Pattern LABEL = Pattern.compile(
            "(?:" + PASSWORD + "|" + KEY + ")(?!(?<=[a-z])[a-z])" + OWNER + MARKUP + "(?:" + SIGN + "|" + VERB
                    + ")?\\*{0,2}+\\h*+",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern VALUE = Pattern.compile(
            "[`\"'“「](?<quoted>[^`\"'”」\\n]{1,500}+)[`\"'”」]|(?<bare>(?:(?!&\\w{1,20}=)[!-~&&[^`\"'|]])++)");
    /** Leads from one secret to the one before or after it. */
    private static final Pattern OTHER_VALUE = Pattern.compile(
            "(?i)[*`\"'”」]{0,3}+(?: to |[,;，；]? ?[(（]?(?:(?:changed|rotated) from|was|previously|formerly|replac(?:es|ing)|instead of|now|→|->|改为|改成|换成|原为|原来是|之前是)[:：]? ?)");

    private static final Pattern SENTENCE_END = Pattern.compile("(?:\\*\\*)?[.,;:)}]{0,3}$");

    /** Where a secret is kept, or when: a variable, a placeholder, a path, an address or a date. */
    private static final Pattern REFERENCE = Pattern.compile(
            "\\$[{(A-Z_]|[<{\\[(~/]|\\.{1,2}/|\\.env|[A-Z]:\\\\|[a-z]++://|process\\.env|os\\.environ|[A-Z]++_[A-Z_\\d]++$|\\d{4}-\\d\\d-\\d\\d|(?i:1password)$"
                    + "|[\\w./-]{1,200}\\.(?:json|txt|env|pem|md|ya?ml|key)$|[^A-Za-z\\d]++$");

    private static final Pattern STATE = Pattern.compile(
            "none|null|n/a|no|yes|true|false|unknown|unset|empty|same|required|optional|tbd|see|[a-z]{2,20}ed|reset|set|ok|string|bitwarden|keychain|vault",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern WORD = Pattern.compile("[A-Za-z][a-z]*+(?:[-/][a-z]++){0,5}[!?]?|[A-Z]{1,5}");
    private static final Pattern MORE_WORDS = Pattern.compile(" ++\\p{L}");
    private static final int SHORTEST_PASSWORD = 4;
    private static final int MAX_VALUE = 1_000;
    private static final int LOWER_CASE = 0x20;

    private LabelledSecrets() {}

    /** A quick look, which spares most prose the patterns. */
    static boolean mayBeIn(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (startsLabel(text, i)) {
                return true;
            }
        }
        return false;
    }

    /** Every label holds one of these parts. */
    private static boolean startsLabel(String text, int at) {
        return switch (text.charAt(at)) {
            case 'p', 'P' -> has(text, at, "pass") || has(text, at, "pw") || text.startsWith("PIN", at);
            case 's', 'S' -> has(text, at, "secret");
            case 't', 'T' -> has(text, at, "token");
            case 'k', 'K' -> has(text, at, "key");
            case 'c', 'C' -> has(text, at, "credential") || has(text, at, "cookie");
            case '密' -> text.startsWith("密码", at);
            case '授' -> text.startsWith("授权码", at);
            case '令', '钥' -> true;
            default -> false;
        };
    }

    private static boolean has(String text, int at, String part) {
        return at + 1 < text.length()
                && (text.charAt(at + 1) | LOWER_CASE) == part.charAt(1)
                && text.regionMatches(true, at, part, 0, part.length());
    }

    static Stream<Span> in(String text) {
        if (!mayBeIn(text)) {
            return Stream.empty();
        }
        Stream.Builder<Span> secrets = Stream.builder();
        Matcher label = LABEL.matcher(text);
        Matcher value = VALUE.matcher(text);
        int from = 0;
        while (label.find(from)) {
            from = label.end();
            boolean apart = !Character.isLetterOrDigit(text.charAt(from - 1)) || text.charAt(from - 1) > 0x7F;
            boolean introduced = label.group("sign") != null || (apart && !text.startsWith("_", from - 1));
            int start = introduced ? from : -1;
            for (boolean first = true;
                    start >= 0
                            && value.region(start, Math.min(text.length(), start + MAX_VALUE))
                                    .lookingAt();
                    first = false) {
                Span span = span(value);
                if (!isSecret(text, span, label, value.group("quoted") != null, first)) {
                    break;
                }
                secrets.add(span);
                from = value.end();
                Matcher other = OTHER_VALUE.matcher(text).region(span.end(), text.length());
                start = other.lookingAt() ? other.end() : -1;
            }
        }
        return secrets.build();
    }

    private static Span span(Matcher value) {
        if (value.group("quoted") != null) {
            return new Span(value.start("quoted"), value.end("quoted"));
        }
        Matcher end = SENTENCE_END.matcher(value.group());
        return new Span(value.start(), end.find() ? value.start() + end.start() : value.end());
    }

    private static boolean isSecret(String text, Span span, Matcher label, boolean quoted, boolean first) {
        String value = span.of(text);
        if (value.length() < SHORTEST_PASSWORD
                || REFERENCE.matcher(value).lookingAt()
                || STATE.matcher(value).matches()) {
            return false;
        }
        if (label.group("password") == null) {
            return !value.contains(" ") && SecretShapes.looksRandom(value);
        }
        boolean assigned =
                first && label.group("sign") != null && !label.group("sign").equals("|");
        if (WORD.matcher(value).matches() || value.contains(" ")) {
            boolean prose =
                    MORE_WORDS.matcher(text).region(span.end(), text.length()).lookingAt();
            return quoted ? !label.group().strip().equals(label.group("password")) : assigned && !prose;
        }
        return assigned || value.chars().anyMatch(Character::isDigit);
    }
}
