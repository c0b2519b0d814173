package ghostlight.slots.notes.revisions;

import ghostlight.language.Scripts;
import ghostlight.language.Term;
import ghostlight.model.Span;
import ghostlight.slots.notes.reading.Key;
import ghostlight.slots.notes.reading.Quantity;
import ghostlight.slots.notes.reading.Wording;

/**
 * The words on either side of a value, which say what it counts or what it is the version of.
 *
 * @param before a stem, or nothing
 * @param after a stem, up to three Chinese characters, or nothing
 */
record Neighbours(String before, String after) {
    private static final int GAP = 2;
    private static final int CHINESE_NOUN = 3;
    private static final String MEASURE_WORDS = "个张条台次份只的了";

    static Neighbours of(Wording wording, Quantity value) {
        Span phrase = wording.phraseAt(value.span()).span();
        String before = "";
        String after = "";
        for (Term term : wording.terms()) {
            if (phrase.contains(term.span()) && !Key.isAttribute(term.stem()) && !term.isNumber()) {
                int gapBefore = value.span().start() - term.span().end();
                int gapAfter = term.span().start() - value.span().end();
                before = gapBefore >= 0 && gapBefore <= GAP ? term.stem() : before;
                after = gapAfter >= 0 && gapAfter <= 1 && !term.isHan() ? term.stem() : after;
            }
        }
        return new Neighbours(
                before,
                after.isEmpty() ? chineseNounAt(wording.text(), value.span().end()) : after);
    }

    private static String chineseNounAt(String text, int position) {
        int start = Scripts.at(text, position) == ' ' ? position + 1 : position;
        int end = start;
        while (end - start < CHINESE_NOUN && Scripts.isHan(Scripts.at(text, end))) {
            end++;
        }
        return end == start ? "" : text.substring(start, end);
    }

    boolean countsTheSameAs(Neighbours other) {
        return !after.isEmpty()
                && (after.equals(other.after)
                        || after.chars()
                                .anyMatch(c -> Scripts.isHan((char) c)
                                        && MEASURE_WORDS.indexOf(c) < 0
                                        && other.after.indexOf(c) >= 0));
    }

    boolean followsTheSameWordAs(Neighbours other) {
        return !before.isEmpty() && before.equals(other.before);
    }
}
