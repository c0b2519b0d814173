package ghostlight.language;

import ghostlight.model.Span;

/**
 * One word of a text.
 *
 * @param word folded to lower case
 * @param stem the same for the forms of one English word; a Chinese word or a number is its own stem
 * @param stop it carries grammar and no subject: "the", "的"
 */
public record Term(String word, String stem, Span span, boolean stop) {
    public boolean isHan() {
        return Scripts.isHan(word.charAt(0));
    }

    public boolean isNumber() {
        return Character.isDigit(word.charAt(0));
    }

    /** It looks like the past form of a regular English verb. */
    public boolean isPastForm() {
        return word.length() > 4 && word.endsWith("ed") && !word.endsWith("eed");
    }
}
