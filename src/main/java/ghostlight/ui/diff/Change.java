package ghostlight.ui.diff;

import ghostlight.language.Redactions;
import ghostlight.model.Edit;
import ghostlight.model.Span;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A text before and after, already compared. {@code after} is null if the text goes away, and {@code before} is empty if it is new. Both are masked. */
public record Change(String before, @Nullable String after, WordDiff words) {
    private static final int AROUND = 70;
    private static final String GAP = "…";

    /** The real words are compared, as masks look alike. */
    public static Change of(String before, @Nullable String after, UnaryOperator<String> mask) {
        return new Change(
                mask.apply(before),
                after == null ? null : mask.apply(after),
                after == null || before.isEmpty()
                        ? new WordDiff(List.of(), List.of())
                        : WordDiff.between(before, after));
    }

    public static Change of(Edit edit, Redactions secrets) {
        return of(
                Objects.requireNonNullElse(edit.oldText(), ""),
                edit.newText(),
                text -> secrets.textOf(edit.target(), text));
    }

    /** Without most of a long beginning and end that stay as they are. */
    public Change folded() {
        if (after == null || before.isEmpty()) {
            return this;
        }
        int head = Math.min(before.length(), after.length());
        int tail = head;
        for (Span span : words.removed()) {
            head = Math.min(head, span.start());
            tail = Math.min(tail, before.length() - span.end());
        }
        for (Span span : words.added()) {
            head = Math.min(head, span.start());
            tail = Math.min(tail, after.length() - span.end());
        }
        int from = head < 2 * AROUND ? 0 : wordStart(before, head - AROUND);
        int cut = tail < 2 * AROUND ? 0 : before.length() - wordStart(before, before.length() - tail + AROUND);
        int shift = from == 0 ? 0 : GAP.length() - from;
        return from == 0 && cut == 0
                ? this
                : new Change(
                        part(before, from, cut),
                        part(after, from, cut),
                        new WordDiff(shifted(words.removed(), shift), shifted(words.added(), shift)));
    }

    private static int wordStart(String text, int near) {
        int space = text.lastIndexOf(' ', near);
        return near - space < AROUND / 3 ? space + 1 : Character.isLowSurrogate(text.charAt(near)) ? near - 1 : near;
    }

    private static String part(String text, int from, int cut) {
        return (from > 0 ? GAP : "") + text.substring(from, text.length() - cut) + (cut > 0 ? GAP : "");
    }

    private static List<Span> shifted(List<Span> spans, int by) {
        return spans.stream()
                .map(span -> new Span(span.start() + by, span.end() + by))
                .toList();
    }

    /** What undoing the edit does. */
    public static Change undoing(Edit edit, Redactions secrets) {
        return of(
                Objects.requireNonNullElse(edit.newText(), ""),
                edit.oldText(),
                text -> secrets.textOf(edit.target(), text));
    }
}
