package ghostlight.slots.notes.evidence;

import ghostlight.language.Term;
import ghostlight.slots.notes.index.Entry;
import ghostlight.slots.notes.reading.Cue;
import ghostlight.slots.notes.reading.Key;
import ghostlight.slots.notes.reading.Passage;
import ghostlight.slots.notes.reading.Ticket;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells two things of one kind apart: "invoice export" from "invoice import", and "invoice 1148" from "invoice 1162". */
public final class Siblings {
    /** In a longer Chinese phrase, the next character is as likely to start another word. */
    private static final int SHORT_CHINESE_PHRASE = 12;

    private static final Set<String> NO_QUALIFIERS = Set.of("new", "old", "last", "first", "whole");

    private static final Pattern OWNER =
            Pattern.compile("\\b(?!it|he|she|that|there|let)[a-z]{2,20}(?='s )|[小老阿]\\p{IsHan}(?=的)");
    private static final Pattern ORDINAL = Pattern.compile(
            "\\b(?:first|second|third|left|right|upper|lower|front|back)(?= [a-z]{3})|第?[一二三四](?=[楼期批号])");

    private Siblings() {}

    public static boolean shareATicket(Entry line, Entry evidence) {
        return line.wording().tickets().stream()
                .anyMatch(mine -> evidence.wording().tickets().stream().anyMatch(mine::isSameAs));
    }

    /** The news is of another in the line's series, and not of the line's own. */
    public static boolean areOtherTickets(Entry line, Entry evidence, Passage news) {
        List<Ticket> mine = line.wording().tickets();
        List<Ticket> theirs = mine.isEmpty()
                ? List.of()
                : evidence.wording().tickets().stream()
                        .filter(ticket -> news.span().contains(ticket.span()))
                        .toList();
        return theirs.stream().anyMatch(ticket -> mine.stream().anyMatch(ticket::isSiblingOf))
                && theirs.stream().noneMatch(ticket -> mine.stream().anyMatch(ticket::isSameAs));
    }

    public static boolean haveOtherOwners(Entry line, Entry evidence) {
        return mayNameAnOwner(line) && mayNameAnOwner(evidence) && areToldApartBy(OWNER, line, evidence);
    }

    private static boolean mayNameAnOwner(Entry entry) {
        return entry.wording().folded().contains("'s ")
                || entry.wording().folded().contains("的");
    }

    /** Up to the first word that they share, each names a subject of its own. */
    public static boolean haveOwnSubjects(Entry line, Entry evidence, Passage news) {
        List<Term> mine = upToSharedWord(line.wording().terms(), evidence);
        List<Term> theirs = upToSharedWord(news.terms(), line);
        return mine.size() > 1
                && theirs.size() > 1
                && last(mine).stem().equals(last(theirs).stem())
                && qualifies(mine.get(mine.size() - 2), -1, line)
                && theirs.subList(0, theirs.size() - 1).stream()
                        .allMatch(word -> !word.isNumber() && qualifies(word, -1, evidence));
    }

    private static List<Term> upToSharedWord(List<Term> terms, Entry other) {
        List<Term> words = words(terms);
        return words.subList(
                0,
                IntStream.range(0, words.size())
                                .filter(i -> other.knows(words.get(i).stem()))
                                .findFirst()
                                .orElse(-1)
                        + 1);
    }

    private static Term last(List<Term> terms) {
        return terms.get(terms.size() - 1);
    }

    /** Each has a word of this kind that the other lacks. */
    private static boolean areToldApartBy(Pattern kind, Entry line, Entry evidence) {
        return lacksWordOf(kind, line, evidence) && lacksWordOf(kind, evidence, line);
    }

    private static boolean lacksWordOf(Pattern kind, Entry one, Entry other) {
        Matcher word = kind.matcher(one.wording().folded());
        return word.find() && !other.wording().folded().contains(word.group());
    }

    /** Each puts a word beside a shared one that the other line lacks altogether. */
    public static boolean areQualifiedApart(Entry line, Passage name, Entry evidence) {
        if (haveOtherOwners(line, evidence) || areToldApartBy(ORDINAL, line, evidence)) {
            return true;
        }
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
