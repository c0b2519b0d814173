package ghostlight.slots.notes.evidence;

import ghostlight.language.Term;
import ghostlight.model.Claim;
import ghostlight.model.Form;
import ghostlight.model.SlotKey;
import ghostlight.model.Span;
import ghostlight.slots.notes.index.Entry;
import ghostlight.slots.notes.reading.Cue;
import ghostlight.slots.notes.reading.Passage;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A standing line that calls something unfinished.
 *
 * @param head the stems that name the matter
 * @param stems those, and the rest of what is unfinished
 * @param explicit the line itself says so, and not only its heading
 */
public record OpenItem(Entry entry, Passage passage, Set<String> head, Set<String> stems, boolean explicit) {
    private static final int OPENING = 4;

    public static Optional<OpenItem> of(Entry entry) {
        Passage whole = entry.wording().whole();
        boolean explicit = whole.has(Cue.OPEN);
        boolean listed = entry.is(Form.ITEM) && entry.isUnder(Cue.OPEN, Cue.NEXT) && !whole.isPast();
        if ((!explicit && !listed && !whole.has(Cue.NEXT)) || entry.is(Form.CODE) || isSettled(entry)) {
            return Optional.empty();
        }
        List<Passage> open = entry.wording().sentences().stream()
                .filter(sentence -> sentence.hasAny(Cue.OPEN, Cue.NEXT))
                .toList();
        Passage passage = open.isEmpty()
                ? whole
                : entry.wording()
                        .passage(
                                open.get(0).span().start(),
                                open.get(open.size() - 1).span().end());
        if (isRoutine(entry, passage) && !isMarkedOpen(entry)) {
            return Optional.empty();
        }
        Set<String> head = new LinkedHashSet<>(entry.wording().lead().stems());
        Set<String> stems = new LinkedHashSet<>(head);
        entry.wording().phrases().stream()
                .filter(phrase ->
                        passage.span().overlaps(phrase.span()) && (phrase.has(Cue.OPEN) || !phrase.has(Cue.DONE)))
                .forEach(phrase -> stems.addAll(phrase.stems()));
        if (entry.wording().isBareField()) {
            stems.removeAll(head);
            head = entry.parentStems();
            stems.addAll(head);
        }
        return Optional.of(new OpenItem(entry, passage, head, stems, explicit));
    }

    private static boolean isSettled(Entry entry) {
        Passage whole = entry.wording().whole();
        List<Passage> phrases = entry.wording().phrases();
        boolean endsDone = phrases.size() > 1
                && phrases.get(phrases.size() - 1).has(Cue.SOLVED)
                && !phrases.get(phrases.size() - 1).has(Cue.OPEN);
        return whole.has(Cue.DELIBERATE)
                || entry.isUnder(Cue.RULE, Cue.HISTORY)
                || (entry.isUnder(Cue.SOLVED)
                        && !entry.isUnder(Cue.OPEN)
                        && !isMarkedOpen(entry)
                        && !entry.wording().isBareField())
                || opensWith(entry, Cue.SOLVED)
                || (endsDone && !isMarkedOpen(entry));
    }

    private static boolean isMarkedOpen(Entry entry) {
        return opensWith(entry, Cue.OPEN);
    }

    static boolean opensWith(Entry entry, Cue cue) {
        return entry.wording().whole().spansOf(cue).stream().anyMatch(span -> span.start() < OPENING);
    }

    /** The first word of a task, which is usually its verb. */
    Optional<Term> action() {
        return passage.terms().stream()
                .findFirst()
                .filter(term -> !term.isHan() && !term.word().endsWith("ed"));
    }

    String name() {
        String name = entry.wording().isBareField()
                ? entry.subjectName()
                : Quotes.name(entry.wording(), entry.wording().lead().span());
        return name.isEmpty() ? Quotes.of(entry.wording().lead()) : name;
    }

    Claim claim(SlotKey slot) {
        String value =
                explicit || passage.has(Cue.NEXT) ? Quotes.cue(entry, passage, Cue.OPEN, Cue.NEXT) : Quotes.of(passage);
        boolean aboutNothingElse = entry.wording().sentences().size() == 1 || isMarkedOpen(entry);
        return entry.claim(aboutNothingElse ? Span.whole(entry.memory().text()) : passage.span(), slot, value, null);
    }

    /** "Chase unpaid bills every Friday" is a habit; in "nightly backups still fail", the adjective only names the matter. */
    private static boolean isRoutine(Entry entry, Passage passage) {
        return passage.has(Cue.RULE)
                || passage.spansOf(Cue.RECURRING).stream()
                        .anyMatch(word -> !word.of(entry.wording().text()).endsWith("ly"));
    }
}
