package ghostlight.language;

import ghostlight.model.Span;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Secrets that their shape gives away, wherever they stand. Each pattern's first group is the secret. */
final class SecretShapes {
    private static final String WORD_START = "(?<![A-Za-z0-9_-])";
    private static final String VENDOR_PREFIXES =
            "sk|[sr]k_live|[sr]k_test|whsec|gh[pousr]|github_pat|glpat|xox[a-z]|xapp|hf|gsk|xai|pplx"
                    + "|tvly|nvapi|r8|npm|pypi|ntn|secret|lin_api|dop_v1|dckr_pat|shpat|sbp|tskey|GOCSPX|fc|re";

    /** A prefix alone proves little: {@code hf_hub_download_timeout} is no key. These must also look random. */
    private static final List<Pattern> IF_RANDOM = List.of(
            Pattern.compile(WORD_START + "((?:" + VENDOR_PREFIXES + ")[-_][\\w-]{16,}+)"),
            Pattern.compile("\\b(?i:bearer|authorization: ?(?:basic|token|bot)) ++([\\w.~+/=-]{12,}+)"));

    private static final Pattern AWS_KEY =
            Pattern.compile(WORD_START + "((?:AKIA|ASIA)[0-9A-Z]{16}|LTAI[0-9A-Za-z]{12,}+|AKID[0-9A-Za-z]{28,}+)\\b");
    private static final Pattern GOOGLE_KEY = Pattern.compile(WORD_START + "(AIza[\\w-]{30,}+|ya29\\.[\\w-]{20,}+)");
    private static final Pattern JWT = Pattern.compile(WORD_START + "(eyJ[\\w-]{8,}+\\.[\\w-]{8,}+\\.[\\w-]*+)");
    private static final Pattern DOTTED_TOKEN = Pattern.compile(
            WORD_START
                    + "([MNO][A-Za-z\\d]{23,27}+\\.[\\w-]{6}\\.[\\w-]{27,}+|SG\\.[\\w-]{16,}+\\.[\\w-]{16,}+|[0-9a-f]{32}\\.[A-Za-z\\d]{16}\\b)");
    private static final Pattern TELEGRAM_TOKEN = Pattern.compile("(?<!\\d)(\\d{8,12}+:AA[\\w-]{30,}+)");
    private static final Pattern URL_PASSWORD = Pattern.compile("://[^\\s:/@]{0,100}+:(?![$<{])([^\\s/]{1,100})@");
    private static final Pattern LOGIN_PAIR = Pattern.compile(
            "\\w@[\\w.-]{4,60}+`? / `?(?=[^\\s.]{0,63}\\d)(?=[^\\s.]{0,63}[A-Za-z])([\\w!#$%&*+?-]{6,64}+)(?![@/:]|\\.\\w)");
    private static final Pattern URL_PARAMETER = Pattern.compile("[?&](?:key|sig|signature|auth)=([\\w%.~+-]{16,}+)");
    private static final Pattern WEBHOOK =
            Pattern.compile("(?:hooks\\.slack\\.com/services|/api/webhooks|/bot/v2/hook)/([\\w/-]{20,}+)");
    private static final Pattern PRIVATE_KEY = Pattern.compile(
            "-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:\\\\n|\\s)*+((?:[A-Za-z0-9+/=]{16,}+(?:\\\\n|\\s){0,40}+)++[A-Za-z0-9+/=]*+)");
    private static final List<Pattern> ALWAYS = List.of(
            AWS_KEY,
            GOOGLE_KEY,
            JWT,
            DOTTED_TOKEN,
            TELEGRAM_TOKEN,
            URL_PASSWORD,
            LOGIN_PAIR,
            URL_PARAMETER,
            WEBHOOK,
            PRIVATE_KEY);

    private static final Pattern SCHEME = Pattern.compile("(?i)bearer|authorization");
    private static final Pattern UNBROKEN_RUN = Pattern.compile("[A-Za-z0-9]{12,}+");
    private static final Pattern UUID = Pattern.compile("\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");
    private static final int LONGER_THAN_WORDS = 20;
    private static final int SHORTEST_TOKEN = 12;
    private static final int SHORTEST_KEY = 16;

    private SecretShapes() {}

    static Stream<Span> in(String text) {
        return Stream.concat(
                matches(IF_RANDOM, text).filter(span -> looksRandom(span.of(text))), matches(ALWAYS, text));
    }

    /** Whether it has a long run of letters and digits that no word would have. */
    static boolean looksRandom(String value) {
        return UUID.matcher(value).find()
                || UNBROKEN_RUN
                        .matcher(value)
                        .results()
                        .map(run -> run.group())
                        .anyMatch(run -> run.length() >= LONGER_THAN_WORDS || !isWordLike(run));
    }

    /** A quick look, which spares most prose the patterns: a shape needs a long run of printable ASCII, an address or a scheme's name. */
    static boolean mayBeIn(String text) {
        int run = 0;
        int longest = 0;
        for (int i = 0; i < text.length(); i++) {
            char letter = text.charAt(i);
            run = letter > ' ' && letter <= '~' ? run + 1 : 0;
            longest = Math.max(longest, run);
            if (letter == '@' || run == SHORTEST_KEY) {
                return true;
            }
        }
        return longest >= SHORTEST_TOKEN && isAnnouncedBy(text);
    }

    /** Whether it names a scheme, after which a token needs no shape of its own. */
    static boolean isAnnouncedBy(String text) {
        return SCHEME.matcher(text).find();
    }

    private static boolean isWordLike(String run) {
        long capitals = run.chars().filter(Character::isUpperCase).count();
        return run.chars().noneMatch(Character::isDigit) && (capitals <= 3 || capitals == run.length());
    }

    private static Stream<Span> matches(List<Pattern> patterns, String text) {
        return patterns.stream()
                .flatMap(pattern -> pattern.matcher(text).results())
                .map(match -> new Span(match.start(1), match.end(1)));
    }
}
