package ghostlight.slots.notes.closures;

import ghostlight.language.Scripts;
import ghostlight.language.Term;
import ghostlight.model.Claim;
import ghostlight.model.Form;
import ghostlight.model.Link;
import ghostlight.model.Message;
import ghostlight.model.Relation;
import ghostlight.model.SlotKey;
import ghostlight.model.Span;
import ghostlight.slots.notes.evidence.Quotes;
import ghostlight.slots.notes.evidence.SlotNames;
import ghostlight.slots.notes.index.Entry;
import ghostlight.slots.notes.reading.Cue;
import ghostlight.slots.notes.reading.Passage;
import ghostlight.slots.notes.reading.Wording;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A standing line that calls something unfinished.
 *
 * @param head the stems that name the matter
 * @param stems those, and the rest of what is unfinished
 */
public record OpenItem(Entry entry, Passage passage, Set<String> head, Set<String> stems, Openness openness) {
    /** What shows it to be open, plainest first. */
    public enum Openness {
        MARK,
        WORDS,
        LIST,
        LACK
    }

    private static final int LONGEST_STATUS = 48;
    private static final Pattern STATE_TO_CHECK =
            Pattern.compile("^\\[ ].*(?:[a-z]{3}ed|\\bfed|\\boff|\\bok|正常|可用|无误)\\W*$");

    public static Optional<OpenItem> of(Entry entry) {
        Openness openness = opennessOf(entry);
        if (openness == null || entry.is(Form.CODE) || isSettled(entry) || isOnChecklist(entry)) {
            return Optional.empty();
        }
        Wording wording = entry.wording();
        List<Passage> open = wording.sentences().stream()
                .filter(sentence ->
                        openness == Openness.LACK ? sentence.has(Cue.LACK) : sentence.hasAny(Cue.OPEN, Cue.NEXT))
                .toList();
        Passage passage = open.isEmpty()
                ? wording.whole()
                : wording.passage(
                        open.get(0).span().start(),
                        open.get(open.size() - 1).span().end());
        if (isRoutine(entry, passage) && openness != Openness.MARK) {
            return Optional.empty();
        }
        Set<String> head = new LinkedHashSet<>(
                passage.isBareField() ? entry.parentStems() : wording.lead().stems());
        Set<String> stems = new LinkedHashSet<>(head);
        wording.phrases().stream()
                .filter(phrase -> passage.span().overlaps(phrase.span())
                        && (phrase.hasAny(Cue.OPEN, Cue.NEXT) || !phrase.has(Cue.DONE)))
                .forEach(phrase -> stems.addAll(phrase.stems()));
        stems.remove("status");
        stems.remove("状态");
        return Optional.of(new OpenItem(entry, passage, head, stems, openness));
    }

    private static @Nullable Openness opennessOf(Entry entry) {
        Passage whole = entry.wording().whole();
        if (whole.has(Cue.OPEN)) {
            return entry.wording().opensWith(Cue.OPEN) || entry.is(Form.TABLE_ROW) ? Openness.MARK : Openness.WORDS;
        }
        if (whole.has(Cue.NEXT) || (entry.is(Form.ITEM) && entry.isUnder(Cue.OPEN, Cue.NEXT) && !whole.has(Cue.PAST))) {
            return Openness.LIST;
        }
        return whole.has(Cue.LACK) || entry.wording().folded().startsWith("no ") ? Openness.LACK : null;
    }

    private static boolean isSettled(Entry entry) {
        List<Passage> phrases = entry.wording().phrases();
        Passage last = phrases.size() > 1 ? phrases.get(phrases.size() - 1) : null;
        boolean endsDone = last != null && last.has(Cue.SOLVED) && !last.hasAny(Cue.OPEN, Cue.NEXT);
        boolean marked = entry.wording().opensWith(Cue.OPEN);
        boolean underSolved = entry.isUnder(Cue.SOLVED)
                && !entry.isUnder(Cue.OPEN)
                && entry.wording().sentences().stream().noneMatch(Passage::isBareField);

        return entry.wording().whole().has(Cue.DELIBERATE)
                || entry.isUnder(Cue.HISTORY)
                || (entry.isUnder(Cue.RULE) && !entry.wording().isBareField())
                || entry.wording().opensWith(Cue.SOLVED)
                || ((underSolved || endsDone) && !marked);
    }

    /** "[ ] taps closed" is to be checked every time, and never stays ticked. */
    private static boolean isOnChecklist(Entry entry) {
        return entry.trail().stream().anyMatch(heading -> heading.whole().has(Cue.CHECKLIST))
                || STATE_TO_CHECK.matcher(entry.wording().folded()).find();
    }

    /** "Chase unpaid bills every Friday" is a habit; in "nightly backups still fail", the adjective only names the matter. */
    private static boolean isRoutine(Entry entry, Passage passage) {
        return entry.wording().clauses().stream()
                .filter(clause -> passage.span().overlaps(clause.span()) && clause.hasAny(Cue.OPEN, Cue.NEXT, Cue.LACK))
                .limit(1)
                .anyMatch(clause -> clause.has(Cue.RULE)
                        || clause.spansOf(Cue.RECURRING).stream()
                                .anyMatch(
                                        word -> !word.of(entry.wording().text()).endsWith("ly")));
    }

    /** The first word of a task, which is usually its verb. */
    Optional<Term> action() {
        return passage.terms().stream()
                .findFirst()
                .filter(term -> openness != Openness.LACK
                        && !term.isHan()
                        && !term.word().endsWith("ed")
                        && !term.word().endsWith("s"));
    }

    /** In "Set up the pump", the word of success is only the task's verb. */
    boolean tellsOfSuccess() {
        return entry.wording().whole().spansOf(Cue.DONE).stream()
                .anyMatch(word -> openness != Openness.MARK
                        || !action().map(verb -> verb.span().overlaps(word)).orElse(false));
    }

    /** The words of its open phrases, other than its name: what it waits for. */
    Set<String> awaited() {
        return entry.wording().phrases().stream()
                .filter(phrase -> phrase.hasAny(Cue.OPEN, Cue.NEXT))
                .flatMap(phrase -> phrase.stems().stream())
                .filter(stem -> stems.contains(stem) && !head.contains(stem))
                .collect(Collectors.toSet());
    }

    String name() {
        boolean unnamed = passage.isBareField()
                || (entry.is(Form.PARAGRAPH)
                        && entry.memory().context().topic() != null
                        && !entry.wording().isLabelled());
        String name = unnamed ? entry.subjectName() : "";
        return name.isEmpty() ? SlotNames.of(entry) : name;
    }

    Link closedBy(Claim newer, double confidence, Message reason) {
        return Link.inferred(newer, claim(newer.slot()), Relation.SUPERSEDES, confidence, reason)
                .withRewording(ClosedWording.of(entry, newer.value()));
    }

    /** Its value is the phrase that calls it open. */
    Claim claim(SlotKey slot) {
        Passage status = entry.wording().phrases().stream()
                .filter(phrase -> passage.span().overlaps(phrase.span()) && phrase.hasAny(Cue.OPEN, Cue.NEXT, Cue.LACK))
                .findFirst()
                .orElse(passage);
        String words = Quotes.of(status);
        int colon = Scripts.fold(words).indexOf(':');
        String value = colon >= 0 && entry.wording().isLabelled() && colon + 1 < words.length()
                ? words.substring(colon + 1).strip()
                : words;
        boolean aboutNothingElse =
                entry.wording().sentences().size() == 1 || entry.wording().opensWith(Cue.OPEN);
        return entry.claim(
                aboutNothingElse ? Span.whole(entry.memory().text()) : passage.span(),
                slot,
                Quotes.shortened(value, LONGEST_STATUS),
                null);
    }
}
