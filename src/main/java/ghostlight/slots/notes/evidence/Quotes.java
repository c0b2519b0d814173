package ghostlight.slots.notes.evidence;

import ghostlight.language.Scripts;
import ghostlight.language.Secrets;
import ghostlight.language.Term;
import ghostlight.model.Span;
import ghostlight.slots.notes.index.Entry;
import ghostlight.slots.notes.reading.Cue;
import ghostlight.slots.notes.reading.Markup;
import ghostlight.slots.notes.reading.Passage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Short pieces of a memory, for reasons. */
public final class Quotes {
    private static final int LONGEST = 90;

    private static final int MOST_WORDS = 6;

    private Quotes() {}

    public static String of(Passage passage) {
        return shortened(Markup.tidy(Secrets.mask(passage.text())), LONGEST);
    }

    /** The whole where that is short, since it shows more; else the part. */
    public static String of(Passage whole, Passage part) {
        return of(whole.span().length() <= LONGEST ? whole : part);
    }

    public static String shortened(String words, int longest) {
        return words.codePointCount(0, words.length()) <= longest
                ? words
                : words.substring(0, words.offsetByCodePoints(0, longest)) + "…";
    }

    /** The words of that cue, in letters where it has them. */
    public static String cue(Entry entry, Passage passage, Cue... cues) {
        return Stream.of(cues)
                .flatMap(cue -> passage.spansOf(cue).stream())
                .map(span -> span.of(entry.wording().text()))
                .max(Comparator.comparing(words -> words.length() > 1 && Character.isLetter(words.charAt(0))))
                .orElseGet(() -> of(passage));
    }

    /** The entry's words that have these stems, as written; overlapping Chinese pairs are joined again. */
    public static String shared(Entry entry, Set<String> stems) {
        List<Span> spans = new ArrayList<>();
        for (Term term : entry.wording().terms().stream()
                .sorted(Comparator.comparingInt(word -> word.span().start()))
                .toList()) {
            Span last = spans.isEmpty() ? null : spans.get(spans.size() - 1);
            if (stems.contains(term.stem()) && last != null && last.overlaps(term.span())) {
                spans.set(
                        spans.size() - 1,
                        new Span(last.start(), Math.max(last.end(), term.span().end())));
            } else if (stems.contains(term.stem())) {
                spans.add(term.span());
            }
        }
        String text = entry.wording().text();
        String words = spans.stream()
                .map(span -> span.of(text))
                .distinct()
                .limit(MOST_WORDS)
                .collect(Collectors.joining(Scripts.hasHan(text) ? "、" : ", "));
        return words.isEmpty() ? entry.subjectName() : words;
    }
}
