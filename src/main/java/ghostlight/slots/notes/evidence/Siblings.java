package ghostlight.slots.notes.evidence;

import ghostlight.language.Term;
import ghostlight.slots.notes.index.Entry;
import ghostlight.slots.notes.reading.Cue;
import ghostlight.slots.notes.reading.Key;
import ghostlight.slots.notes.reading.Passage;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells two things of one kind apart: "invoice export" from "invoice import", and "invoice 1148" from "invoice 1162". */
final class Siblings {
    /** In a longer Chinese phrase, the next character is as likely to start another word. */
    private static final int SHORT_CHINESE_PHRASE = 12;

    private static final Set<String> NO_QUALIFIERS = Set.of("new", "old", "last", "first", "whole");

    private Siblings() {}

    /** Each puts a word beside a shared one that the other line lacks altogether. */
    static boolean areNamedIn(Entry line, Passage name, Entry evidence) {
        List<Term> mine = words(name.terms());
        List<Term> theirs = words(evidence.wording().terms());
        for (int side : new int[] {-1, 1}) {
            for (int i = 0; i < mine.size(); i++) {
                if (hasOwnNeighbour(mine, i, side, line, evidence)
                        && isAlwaysOtherwiseQualified(mine.get(i), theirs, side, evidence, line)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean isAlwaysOtherwiseQualified(
            Term word, List<Term> theirs, int side, Entry evidence, Entry line) {
        int[] uses = IntStream.range(0, theirs.size())
                .filter(i -> theirs.get(i).stem().equals(word.stem()))
                .toArray();
        return uses.length > 0 && IntStream.of(uses).allMatch(i -> hasOwnNeighbour(theirs, i, side, evidence, line));
    }

    private static boolean hasOwnNeighbour(List<Term> words, int index, int side, Entry entry, Entry other) {
        if (index + side < 0 || index + side >= words.size()) {
            return false;
        }
        Term word = words.get(index);
        Term neighbour = words.get(index + side);
        int gap = side < 0
                ? word.span().start() - neighbour.span().end()
                : neighbour.span().start() - word.span().end();
        Passage phrase = entry.wording().phraseAt(word.span());
        boolean adjacent = gap <= (neighbour.isNumber() ? 2 : 1)
                && phrase.span().contains(neighbour.span())
                && (!neighbour.isHan() || (word.isHan() && phrase.span().length() <= SHORT_CHINESE_PHRASE));
        return adjacent
                && qualifies(neighbour, side, entry)
                && !other.wording().stems().contains(neighbour.stem())
                && !other.parentStems().contains(neighbour.stem());
    }

    private static boolean qualifies(Term word, int side, Entry entry) {
        Passage whole = entry.wording().whole();
        boolean verb = word.word().endsWith("ed")
                || (side > 0 && word.word().endsWith("ing"))
                || Stream.of(Cue.DONE, Cue.DROPPED, Cue.EFFORT, Cue.PAST)
                        .flatMap(cue -> whole.spansOf(cue).stream())
                        .anyMatch(word.span()::overlaps);
        return !verb && !NO_QUALIFIERS.contains(word.word()) && !word.word().endsWith("'s");
    }

    private static List<Term> words(List<Term> terms) {
        return terms.stream().filter(term -> !Key.isAttribute(term.stem())).toList();
    }
}
