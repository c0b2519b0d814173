package ghostlight.slots.facts.prose;

import ghostlight.language.Scripts;
import ghostlight.slots.facts.prose.Token.Kind;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Splits text into tokens in one pass. Unlike search terms, these keep punctuation, capitals and function words. */
final class Tokenizer {
    private static final String EMPHASIS = "*_~";
    private static final String CLOSING = ".,;:!?)]>\"'*";
    private static final Map<String, String> CLITICS =
            Map.of("m", "am", "re", "are", "ve", "have", "ll", "will", "d", "would", "s", "'s", "t", "not");
    private static final Map<String, String> BEFORE_NOT = Map.of("can", "can", "won", "will", "ain", "am");
    /** Contractions as people type them in chat, with the length of their first part. */
    private static final Map<String, Integer> WITHOUT_APOSTROPHE =
            Map.of("im", 1, "ive", 1, "dont", 3, "doesnt", 5, "didnt", 4, "cant", 3, "isnt", 3);

    private static final Set<String> TAKE_IS = Set.of("he", "she", "it", "that", "there", "who", "what", "here");

    private final String text;
    private final List<Token> tokens = new ArrayList<>();
    private int at;
    private int plainUntil;

    private Tokenizer(String text) {
        this.text = text;
    }

    static List<Token> split(String text) {
        Tokenizer tokenizer = new Tokenizer(text);
        while (tokenizer.at < text.length()) {
            tokenizer.next();
        }
        return tokenizer.tokens;
    }

    private void next() {
        char c = text.charAt(at);
        if (c != '\n' && (Character.isWhitespace(c) || Character.isSpaceChar(c) || EMPHASIS.indexOf(c) >= 0)) {
            at++;
        } else if (Scripts.isHan(c)) {
            add(String.valueOf(c), Kind.HAN, at + 1);
        } else if (c == '`' && text.indexOf('`', at + 1) > 0) {
            add(Kind.ADDRESS, text.indexOf('`', at + 1) + 1);
        } else if (isOneOf(at, "'’") && isOneOf(at + 1, "s") && !isAlphanumeric(at + 2)) {
            add("'s", Kind.WORD, at + 2);
        } else if (!isAlphanumeric(at)) {
            add(Kind.MARK, at + 1);
        } else if (!address()) {
            if (Character.isDigit(c)) {
                number();
            } else {
                word();
            }
        }
    }

    private boolean address() {
        if (at < plainUntil) {
            return false;
        }
        int end = at;
        while (end < text.length() && text.charAt(end) > ' ' && text.charAt(end) < 127) {
            end++;
        }
        while (end > at && CLOSING.indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        String run = text.substring(at, end);
        if ((run.indexOf('@') > 0 && run.indexOf(':') < 0) || run.startsWith("http://") || run.startsWith("https://")) {
            add(Kind.ADDRESS, end);
            return true;
        }
        plainUntil = run.indexOf('@') > 0 ? at + run.indexOf(':') : end;
        return false;
    }

    private void number() {
        int end = at;
        while (isDigit(end) || (isOneOf(end, ".,:/") && isDigit(end + 1))) {
            end++;
        }
        add(Kind.NUMBER, end);
    }

    private void word() {
        int end = endOfLetters(at);
        String clitic = isOneOf(end, "'’") ? CLITICS.get(lower(end + 1, endOfLetters(end + 1))) : null;
        String word = lower(at, end);
        int host = WITHOUT_APOSTROPHE.getOrDefault(word, 0);
        if (host > 0) {
            contraction(at + host, end);
        } else if (clitic != null) {
            contraction(end, endOfLetters(end + 1));
        } else if (isOneOf(end, "'’") && isAlphanumeric(end + 1)) {
            add(Kind.WORD, endOfLetters(end + 1));
        } else {
            add(halfWidth(word), Kind.WORD, end);
        }
    }

    private void contraction(int end, int cliticEnd) {
        String clitic = Objects.requireNonNull(CLITICS.get(lower(isAlphanumeric(end) ? end : end + 1, cliticEnd)));
        String host = lower(at, end);
        if (clitic.equals("not")) {
            host = BEFORE_NOT.getOrDefault(host, host.substring(0, host.length() - 1));
        }
        add(host, Kind.WORD, end);
        add(clitic.equals("'s") && TAKE_IS.contains(host) ? "is" : clitic, Kind.WORD, cliticEnd);
    }

    private int endOfLetters(int from) {
        int end = from;
        while (isAlphanumeric(end)) {
            end++;
        }
        return end;
    }

    private void add(Kind kind, int end) {
        add(halfWidth(lower(at, end)), kind, end);
    }

    private static String halfWidth(String word) {
        return word.charAt(0) >= '！' ? Normalizer.normalize(word, Normalizer.Form.NFKC) : word;
    }

    private void add(String word, Kind kind, int end) {
        tokens.add(new Token(word, kind, at, end, Character.isUpperCase(text.charAt(at))));
        at = end;
    }

    private String lower(int from, int to) {
        return text.substring(from, to).toLowerCase(Locale.ROOT);
    }

    private boolean isAlphanumeric(int index) {
        return Scripts.isWordChar(Scripts.at(text, index));
    }

    private boolean isDigit(int index) {
        return index < text.length() && Character.isDigit(text.charAt(index));
    }

    private boolean isOneOf(int index, String characters) {
        return index < text.length() && characters.indexOf(text.charAt(index)) >= 0;
    }
}
