package ghostlight.slots.notes.evidence;

import ghostlight.language.Scripts;
import ghostlight.language.Secrets;
import ghostlight.language.Term;
import ghostlight.model.Keys;
import ghostlight.model.SlotKey;
import ghostlight.model.Span;
import ghostlight.slots.notes.index.Entry;
import ghostlight.slots.notes.reading.Key;
import ghostlight.slots.notes.reading.Markup;
import ghostlight.slots.notes.reading.Passage;
import ghostlight.slots.notes.reading.Quantity;
import ghostlight.slots.notes.reading.Titles;
import ghostlight.slots.notes.reading.Units;
import ghostlight.slots.notes.reading.Wording;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Names for matters that have no key of their own: a few of the line's words, which stop before its verb or its status. */
public final class SlotNames {
    private static final int LONGEST = 36;
    private static final int LONGEST_CHINESE = 14;
    private static final Pattern PREDICATE = Pattern.compile(
            "\\s(?:is|are|was|were|has|have|had|needs?|still|not|will|can|comes?|goes|go|makes|making|keeps?|takes|fails|owes|costs?|runs?|sent|submitted|ordered)\\b|[(:,;]|还|仍|是|每|要|已");

    private SlotNames() {}

    /** A slot for a matter that has no key of its own. The key comes from words alone, so it outlives edits elsewhere. */
    public static SlotKey key(String kind, String name) {
        return new SlotKey(kind + "/" + Keys.fold(name), Titles.of(name));
    }

    /** What the line is about. */
    public static String of(Entry entry) {
        String name = of(entry.wording(), entry.wording().lead().span());
        return name.isEmpty() ? Quotes.shortened(Quotes.of(entry.wording().lead()), LONGEST) : name;
    }

    /** The line's subject, and the words beside the value that the news has too. */
    public static String of(Entry line, Span value, Set<String> shared) {
        Wording wording = line.wording();
        Passage phrase = wording.phraseAt(value);
        Span lead = wording.lead().span();
        List<Span> known = phrase.terms().stream()
                .filter(term -> shared.contains(term.stem()))
                .map(Term::span)
                .toList();
        String before = of(wording, new Span(Math.min(phrase.span().start(), value.start()), value.start()));
        boolean onlyAfter = !known.isEmpty() && known.stream().allMatch(span -> span.start() >= value.end());
        String after = of(wording, new Span(value.end(), Math.max(phrase.span().end(), value.end())));
        String own = before.isEmpty() || (onlyAfter && !after.isEmpty()) ? after : before;
        String subject = phrase.span().overlaps(lead) ? line.subjectName() : of(wording, lead);
        String name = Stream.of(subject, own)
                .filter(part -> !part.isEmpty())
                .distinct()
                .collect(Collectors.joining(" · "));
        return name.isEmpty() ? value.of(wording.text()) : name;
    }

    /** A name does not end in an amount, a time or a weekday. */
    private static boolean isPartOfAValue(Wording wording, Span word) {
        return wording.quantities().stream()
                .anyMatch(value -> value.span().overlaps(word)
                        && (value.kind() == Quantity.Kind.CLOCK
                                || value.kind() == Quantity.Kind.WEEKDAY
                                || (value.kind() == Quantity.Kind.AMOUNT
                                        && !value.units().isEmpty())));
    }

    private static String of(Wording wording, Span span) {
        List<Span> words = wording.passage(span.start(), span.end()).terms().stream()
                .filter(term -> !Key.isAttribute(term.stem()) && !Units.isUnit(term.stem()))
                .map(Term::span)
                .toList();
        if (words.isEmpty()) {
            return "";
        }
        int start = words.get(0).start();
        Matcher predicate =
                PREDICATE.matcher(wording.folded()).region(words.get(0).end(), span.end());
        int longest = Scripts.isHan(wording.text().charAt(start)) ? LONGEST_CHINESE : LONGEST;
        int firstDay = wording.dates().stream()
                .mapToInt(date -> date.span().start())
                .filter(at -> at > start)
                .findFirst()
                .orElse(span.end());
        int limit = Math.min(Math.min(start + longest, firstDay), predicate.find() ? predicate.start() : span.end());
        int end = words.stream()
                .filter(word -> !isPartOfAValue(wording, word))
                .mapToInt(Span::end)
                .filter(at -> at <= limit)
                .max()
                .orElse(words.get(0).end());
        return Markup.tidy(Secrets.mask(wording.text().substring(start, end)).replace('|', ' '));
    }
}
