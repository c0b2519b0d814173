package ghostlight.audit;

import ghostlight.model.Memory;
import ghostlight.model.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A change to part of one memory's text. */
record TextChange(Memory memory, Span span, String replacement) {
    private static final String SENTENCE_ENDS = ".。!！?？";
    private static final String SEPARATORS = SENTENCE_ENDS + ",，;；、—–·";
    private static final Pattern CONJUNCTION = Pattern.compile("(?:and|but|so) +|并且|而且|但是");
    private static final Pattern CROSS_REFERENCE =
            Pattern.compile("(?i)(?:see(?: also)?|related|参见|另见|见)?[:： ]*+\\[\\[[^\\]]*+]]");
    private static final Pattern BARE_LABEL = Pattern.compile("[^:：\\n]{0,60}+[:：][^\\p{L}\\p{N}]*+");

    static TextChange retire(Memory memory) {
        return new TextChange(memory, Span.whole(memory.text()), "");
    }

    /** The smallest change that gives the memory this text. */
    static TextChange reword(Memory memory, String newText) {
        String text = memory.text();
        int shorter = Math.min(text.length(), newText.length());
        int head = 0;
        while (head < shorter && text.charAt(head) == newText.charAt(head)) {
            head++;
        }
        int tail = 0;
        while (tail < shorter - head
                && text.charAt(text.length() - 1 - tail) == newText.charAt(newText.length() - 1 - tail)) {
            tail++;
        }
        return new TextChange(
                memory, new Span(head, text.length() - tail), newText.substring(head, newText.length() - tail));
    }

    /** Takes a clause out with the punctuation that joined it, or retires the memory if nothing would be left to say. */
    static TextChange remove(Memory memory, Span clause) {
        String text = memory.text();
        TextChange change = new TextChange(memory, withPunctuation(text, clause), "");
        return saysNothing(change.span.replaceIn(text, "")) ? retire(memory) : change;
    }

    boolean retires() {
        return replacement.isEmpty() && span.length() == memory.text().length();
    }

    /** Changes that touch cannot be approved one without the other. */
    boolean touches(TextChange other) {
        return span.start() <= other.span.end() && other.span.start() <= span.end();
    }

    /** One memory's text after its changes; null retires it. Of two replacements that overlap, the first listed wins. */
    static @Nullable String applyAll(List<TextChange> changes) {
        String text = changes.get(0).memory.text();
        List<TextChange> kept = new ArrayList<>();
        for (TextChange change : changes) {
            if (kept.stream().noneMatch(other -> change.excludes(other) || other.excludes(change))) {
                kept.add(change);
            }
        }
        kept.sort(Comparator.comparingInt(change -> change.span.start()));
        StringBuilder result = new StringBuilder();
        int copied = 0;
        for (TextChange change : kept) {
            result.append(text, copied, Math.max(copied, change.span.start())).append(change.replacement);
            copied = Math.max(copied, change.span.end());
        }
        String changed = result.append(text, copied, text.length()).toString();
        boolean onlyRemoves = kept.stream().allMatch(change -> change.replacement.isEmpty());
        return onlyRemoves && saysNothing(changed) ? null : changed.strip();
    }

    private boolean excludes(TextChange other) {
        return !replacement.isEmpty() && (span.overlaps(other.span) || span.equals(other.span));
    }

    private static Span withPunctuation(String text, Span clause) {
        int end = clause.end();
        while (end < text.length() && isJoint(text, end)) {
            end++;
        }
        if (end < text.length() && text.charAt(end) != '|') {
            Matcher conjunction = CONJUNCTION.matcher(text).region(end, text.length());
            boolean endsSentence = text.substring(clause.end(), end)
                    .chars()
                    .anyMatch(mark -> mark == '\n' || SENTENCE_ENDS.indexOf(mark) >= 0);
            if (!endsSentence || startsSentence(text, clause.start())) {
                return new Span(clause.start(), conjunction.lookingAt() ? conjunction.end() : end);
            }
        }
        // The last clause of a sentence gives up the mark before it, and leaves the sentence its full stop.
        int start = clause.start();
        while (start > 0 && isJoint(text, start - 1) && SENTENCE_ENDS.indexOf(text.charAt(start - 1)) < 0) {
            start--;
        }
        return new Span(start, end == text.length() && startsSentence(text, clause.start()) ? end : clause.end());
    }

    private static boolean isJoint(String text, int index) {
        char mark = text.charAt(index);
        return Character.isWhitespace(mark)
                || SEPARATORS.indexOf(mark) >= 0
                || (mark == '-' && index > 0 && text.startsWith(" - ", index - 1));
    }

    private static boolean startsSentence(String text, int start) {
        String before = text.substring(0, start);
        String words = before.stripTrailing();
        return words.isEmpty() || before.endsWith("\n") || SENTENCE_ENDS.indexOf(words.charAt(words.length() - 1)) >= 0;
    }

    private static boolean saysNothing(String text) {
        String rest = text.contains("[[") ? CROSS_REFERENCE.matcher(text).replaceAll("") : text;
        return rest.codePoints().noneMatch(Character::isLetterOrDigit)
                || BARE_LABEL.matcher(rest).matches();
    }
}
