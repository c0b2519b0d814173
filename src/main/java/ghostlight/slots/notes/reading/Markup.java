package ghostlight.slots.notes.reading;

import ghostlight.language.Scripts;
import ghostlight.model.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;

/** Blanks what is not a memory's present wording, char for char, so that every offset still fits the stored text. */
public final class Markup {
    private static final int LONGEST_QUOTE = 300;
    private static final String OPENING_QUOTES = "\"“「『`";
    private static final String CLOSING_QUOTES = "\"”」』`";

    private Markup() {}

    /** Without emphasis, struck-out words, comments and link targets. */
    static String plain(String text) {
        char[] chars = text.toCharArray();
        blankBetween(text, chars, "~~", "~~");
        blankBetween(text, chars, "<!--", "-->");
        blankBetween(text, chars, "[[", "]]");
        for (Span target : blankBetween(text, chars, "](", ")")) {
            int opening = text.lastIndexOf('[', target.start());
            if (opening >= 0) {
                chars[opening] = ' ';
            }
        }
        boolean inCode = false;
        for (int i = 0; i < chars.length; i++) {
            inCode ^= chars[i] == '`';
            if (!inCode && (chars[i] == '*' || (chars[i] == '_' && !isWithinWord(text, i)))) {
                chars[i] = ' ';
            }
        }
        String plain = new String(chars);
        return plain.equals(text) ? text : plain;
    }

    private static boolean isWithinWord(String text, int index) {
        return Scripts.isWordChar(Scripts.at(text, index - 1)) && Scripts.isWordChar(Scripts.at(text, index + 1));
    }

    /** Quotations and code, whose words are mentioned and not meant. */
    static List<Span> quotations(String text) {
        List<Span> spans = new ArrayList<>();
        int position = 0;
        while (position < text.length()) {
            int kind = OPENING_QUOTES.indexOf(text.charAt(position));
            int end = kind < 0 ? -1 : text.indexOf(CLOSING_QUOTES.charAt(kind), position + 1);
            if (end >= 0 && end - position <= LONGEST_QUOTE) {
                spans.add(new Span(position, end + 1));
                position = end;
            }
            position++;
        }
        return spans;
    }

    public static String blank(String text, Collection<Span> spans) {
        if (spans.isEmpty()) {
            return text;
        }
        char[] chars = text.toCharArray();
        spans.forEach(span -> Arrays.fill(chars, span.start(), span.end(), ' '));
        return new String(chars);
    }

    /** With single spaces, for showing to a person. */
    public static String tidy(String text) {
        StringBuilder tidy = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = Character.isWhitespace(text.charAt(i)) ? ' ' : text.charAt(i);
            if (c != '`' && c != '*' && (c != ' ' || !Character.isWhitespace(Scripts.at(text, i - 1)))) {
                tidy.append(c);
            }
        }
        return tidy.toString().strip();
    }

    private static List<Span> blankBetween(String text, char[] chars, String opening, String closing) {
        List<Span> blanked = new ArrayList<>();
        int start = text.indexOf(opening);
        while (start >= 0) {
            int end = text.indexOf(closing, start + opening.length());
            if (end < 0) {
                break;
            }
            blanked.add(new Span(start, end + closing.length()));
            Arrays.fill(chars, start, end + closing.length(), ' ');
            start = text.indexOf(opening, end + closing.length());
        }
        return blanked;
    }
}
