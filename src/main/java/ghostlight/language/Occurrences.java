package ghostlight.language;

import ghostlight.model.Span;
import java.util.ArrayList;
import java.util.List;

/** Finds a value as a whole word, whatever its case and width: 8080 is not in 18080, nor Berlin in Berliner. */
public final class Occurrences {
    /** These make a name into the name of something else: 南京路 is not in 南京. */
    private static final List<String> OTHER_THING =
            List.of("路", "街", "大学", "银行", "话", "菜", "烤鸭", "时间", "机", "馆", "厅", "店", "杯", "人", "站");
    /** These leave it the same thing. */
    private static final String SAME_THING = "市省县区";

    private static final int CHINESE_WINDOW = 12;

    private Occurrences() {}

    public static boolean contains(String text, String value) {
        return !find(text, value).isEmpty();
    }

    /** Each place where {@code value} stands in {@code text}, in order. */
    public static List<Span> find(String text, String value) {
        String wanted = Scripts.fold(value).strip();
        if (wanted.isEmpty()) {
            return List.of();
        }
        String folded = Scripts.fold(text);
        List<Span> spans = new ArrayList<>();
        int start = folded.indexOf(wanted);
        while (start >= 0) {
            Span span = new Span(start, start + wanted.length());
            boolean whole =
                    !continues(folded, span, -1) && !continues(folded, span, 1) && !cutsChineseWord(folded, span);
            if (whole) {
                spans.add(span);
            }
            start = folded.indexOf(wanted, whole ? span.end() : start + 1);
        }
        return spans;
    }

    /** Whether the word goes on beyond the span, to the left (-1) or the right (1). */
    private static boolean continues(String text, Span span, int direction) {
        int edge = direction < 0 ? span.start() : span.end() - 1;
        char inner = text.charAt(edge);
        char next = Scripts.at(text, edge + direction);
        char beyond = Scripts.at(text, edge + 2 * direction);
        if (!Scripts.isWordChar(inner)) {
            return false;
        }
        boolean digits = Character.isDigit(inner) && Character.isDigit(beyond);
        return switch (next) {
            case '_' -> Scripts.isWordChar(beyond);
            case '.' ->
                digits || (Character.isLetter(inner) && Character.isLetter(beyond) && Scripts.isWordChar(beyond));
            case ',' -> digits && groupsThousands(text, edge + direction);
            case ':' -> digits && span.length() <= 2;
            case '-' -> Scripts.isWordChar(beyond) && (Character.isDigit(beyond) || isIdentifier(span.of(text)));
            default -> Scripts.isWordChar(next);
        };
    }

    private static boolean groupsThousands(String text, int comma) {
        return Character.isDigit(Scripts.at(text, comma + 3)) && !Character.isDigit(Scripts.at(text, comma + 4));
    }

    private static boolean isIdentifier(String value) {
        return value.chars().anyMatch(c -> c == '-' || Character.isDigit(c));
    }

    private static boolean cutsChineseWord(String text, Span span) {
        boolean left = Scripts.isHan(text.charAt(span.start())) && Scripts.isHan(Scripts.at(text, span.start() - 1));
        boolean right = Scripts.isHan(text.charAt(span.end() - 1)) && Scripts.isHan(Scripts.at(text, span.end()));
        if (!left && !right) {
            return false;
        }
        if (right && OTHER_THING.stream().anyMatch(suffix -> text.startsWith(suffix, span.end()))) {
            return true;
        }
        int from = Math.max(0, span.start() - CHINESE_WINDOW);
        int start = span.start() - from;
        int end = span.end() - from;
        boolean sameThing = SAME_THING.indexOf(Scripts.at(text, span.end())) >= 0;
        return Terms.all(text.substring(from, Math.min(text.length(), span.end() + CHINESE_WINDOW))).stream()
                .anyMatch(term -> straddles(term.span(), start) || (!sameThing && straddles(term.span(), end)));
    }

    private static boolean straddles(Span word, int boundary) {
        return word.start() < boundary && boundary < word.end();
    }
}
