package ghostlight.language;

import ghostlight.model.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Cuts text into sentences and clauses. Code, brackets and quotations are never cut. Spans leave out the closing mark. */
public final class Clauses {
    private static final String OPENING = "([（【“「《`";
    private static final String CLOSING = ")]）】”」》`";
    /** A bracket that stays open for longer is taken to be unpaired. */
    private static final int LONGEST_ASIDE = 300;

    private static final Set<String> ABBREVIATIONS = Set.of(
            "e.g", "i.e", "vs", "mr", "mrs", "ms", "dr", "st", "prof", "approx", "incl", "jan", "feb", "mar", "apr",
            "jun", "jul", "aug", "sep", "sept", "oct", "nov", "dec");
    private static final List<String> CONJUNCTIONS =
            List.of("but ", "and ", "so ", "then ", "while ", "though ", "although ", "whereas ", "because ");

    private static final Pattern FIELD =
            Pattern.compile("[ \\t*]{0,8}(?:[\\p{So}•]|[\\p{Lu}\\p{IsHan}][^\\n:：,，.。]{0,30}(?::[\\s*]|：))");

    private enum Break {
        NONE,
        COMMA,
        CLAUSE,
        SENTENCE
    }

    private Clauses() {}

    public static List<Span> sentences(String text) {
        return split(text, Break.SENTENCE);
    }

    /** Also cut at semicolons, spaced dashes, table bars, Chinese commas, and commas before a conjunction. */
    public static List<Span> of(String text) {
        return split(text, Break.CLAUSE);
    }

    /** Also cut at every other comma. */
    public static List<Span> phrases(String text) {
        return split(text, Break.COMMA);
    }

    /** The span without white space at either end. */
    public static Span trimmed(String text, int from, int to) {
        int start = from;
        int end = to;
        while (start < end && Character.isWhitespace(text.charAt(start))) {
            start++;
        }
        while (end > start && Character.isWhitespace(text.charAt(end - 1))) {
            end--;
        }
        return new Span(start, end);
    }

    private static List<Span> split(String text, Break weakest) {
        List<Span> spans = new ArrayList<>();
        int start = 0;
        int position = 0;
        while (position < text.length()) {
            if (breakAt(text, position).compareTo(weakest) >= 0) {
                spans.add(trimmed(text, start, position));
                start = position + 1;
            }
            position = endOfAside(text, position) + 1;
        }
        spans.add(trimmed(text, start, text.length()));
        spans.removeIf(span -> span.length() == 0);
        return spans;
    }

    private static int endOfAside(String text, int position) {
        int kind = OPENING.indexOf(text.charAt(position));
        int limit = kind < 0 ? 0 : Math.min(text.length(), position + LONGEST_ASIDE);
        for (int end = position + 1; end < limit; end++) {
            if (text.charAt(end) == CLOSING.charAt(kind)) {
                return end;
            }
        }
        return position;
    }

    private static Break breakAt(String text, int position) {
        char before = Scripts.at(text, position - 1);
        char after = Scripts.at(text, position + 1);
        boolean spaceAfter = Character.isWhitespace(after) || Scripts.isHan(after);
        return switch (text.charAt(position)) {
            case '。', '！', '？' -> Break.SENTENCE;
            case '!', '?' -> spaceAfter ? Break.SENTENCE : Break.NONE;
            case '.' -> spaceAfter && !endsAbbreviation(text, position) ? Break.SENTENCE : Break.NONE;
            case '；', '，', '|', '｜' -> Break.CLAUSE;
            case ';' -> spaceAfter ? Break.CLAUSE : Break.NONE;
            case '—' -> Break.CLAUSE;
            case '\n' -> opensField(text, position + 1) ? Break.SENTENCE : Break.NONE;
            case '–', '-', '·' -> before == ' ' && after == ' ' && position > 0 ? Break.CLAUSE : Break.NONE;
            case ',' -> commaAt(text, position, spaceAfter);
            default -> Break.NONE;
        };
    }

    /** A wrapped line goes on with its sentence; one that opens with a label or a symbol does not. */
    private static boolean opensField(String text, int lineStart) {
        return FIELD.matcher(text).region(lineStart, text.length()).lookingAt();
    }

    private static Break commaAt(String text, int position, boolean spaceAfter) {
        if (Scripts.isHan(Scripts.at(text, position - 1))
                || Scripts.isHan(Scripts.at(text, position + 1))
                || CONJUNCTIONS.stream().anyMatch(word -> text.startsWith(word, position + 2))) {
            return Break.CLAUSE;
        }
        return spaceAfter ? Break.COMMA : Break.NONE;
    }

    private static boolean endsAbbreviation(String text, int dot) {
        int start = dot;
        while (start > dot - 8
                && (Character.isLetter(Scripts.at(text, start - 1)) || Scripts.at(text, start - 1) == '.')) {
            start--;
        }
        boolean capitalFollows = Character.isUpperCase(Scripts.at(text, dot + 2));
        String word = text.substring(start, dot).toLowerCase(Locale.ROOT);
        boolean monthEndsSentence = capitalFollows && Character.isDigit(Scripts.at(text, start - 2));
        return ABBREVIATIONS.contains(word) && !monthEndsSentence && dot + 1 < text.length();
    }
}
