package ghostlight.slots.notes.revisions;

import ghostlight.slots.notes.index.Entry;
import ghostlight.slots.notes.reading.Cue;
import ghostlight.slots.notes.reading.Passage;
import ghostlight.slots.notes.reading.Quantity;
import ghostlight.slots.notes.reading.Wording;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The values that each line gives as true from then on, worked out when first asked for. Thread-safe. */
final class NewValues {
    /** A pasted table is no news. */
    private static final int MOST_VALUES = 12;

    private static final Pattern LEADS_TO = Pattern.compile(
            "(?:\\b(?:to|now|is now|now with|now on|now at|now using|with)|→|->|[到为成至]|改用|换用|统一用|改由)[ `]{0,3}[$€£¥v]?$");
    private static final int LOOK_BACK = 14;

    private final AtomicReferenceArray<List<Quantity>> values;
    /** The kinds that each line lacks, as bits. A thread that does not see another's entry yet only does more work. */
    private final int[] lacking;

    NewValues(int lines) {
        values = new AtomicReferenceArray<>(lines);
        lacking = new int[lines];
    }

    /** False for most positions whose lines have nothing to put in the place of these. */
    IntPredicate mayReplace(List<Quantity> old) {
        int wanted = kindsOf(old);
        return position -> (wanted & ~lacking[position]) != 0;
    }

    List<Quantity> in(Entry evidence) {
        List<Quantity> known = values.get(evidence.position());
        if (known == null) {
            known = read(evidence);
            values.set(evidence.position(), known);
            lacking[evidence.position()] = ~kindsOf(known);
        }
        return known;
    }

    @SuppressWarnings("EnumOrdinal") // The bits are never stored.
    private static int kindsOf(List<Quantity> quantities) {
        int kinds = 0;
        for (Quantity quantity : quantities) {
            kinds |= 1 << (quantity.isNumber() ? Quantity.Kind.AMOUNT : quantity.kind()).ordinal();
        }
        return kinds;
    }

    private static List<Quantity> read(Entry evidence) {
        Wording wording = evidence.wording();
        if (!evidence.isEvidence()
                || wording.quantities().size() > MOST_VALUES
                || evidence.isUnder(Cue.OPEN, Cue.NEXT, Cue.HEDGE)) {
            return List.of();
        }
        Stream<Quantity> names = wording.whole().has(Cue.CHANGE)
                ? wording.names().stream().filter(name -> isTarget(wording, name))
                : Stream.empty();
        return Stream.concat(wording.quantities().stream(), names)
                .filter(quantity -> isNewValue(evidence, quantity))
                .toList();
    }

    /** The words before it make it the outcome of a change. */
    static boolean isTarget(Wording wording, Quantity value) {
        int start = value.span().start();
        return LEADS_TO.matcher(wording.folded())
                .region(Math.max(0, start - LOOK_BACK), start)
                .useTransparentBounds(true)
                .find();
    }

    private static boolean isNewValue(Entry evidence, Quantity quantity) {
        Wording wording = evidence.wording();
        Passage clause = wording.clauseAt(quantity.span());
        Passage phrase = wording.phraseAt(quantity.span());
        boolean isDay = quantity.kind() == Quantity.Kind.DATE || quantity.kind() == Quantity.Kind.WEEKDAY;
        boolean datesTheNews = isDay
                && (!clause.has(Cue.CHANGE)
                        || (quantity.kind() == Quantity.Kind.DATE
                                && !clause.dates().stream()
                                        .allMatch(date ->
                                                date.resolve(evidence.anchor()).isAfter(evidence.anchor()))));
        return !quantity.former()
                && !datesTheNews
                && !phrase.hasAny(Cue.OPEN, Cue.ADDITION, Cue.RULE, Cue.HISTORY)
                && !(phrase.has(Cue.SAME) && !isTarget(wording, quantity) && !phrase.has(Cue.CHANGE))
                && !phrase.negates(Cue.CHANGE)
                && phrase.spansOf(Cue.SAME).stream()
                        .noneMatch(same -> wording.folded().startsWith(" to ", same.end()))
                && !clause.isTentative()
                && !wording.isQuotedSpeech(quantity.span())
                && !wording.sentenceAt(quantity.span()).has(Cue.UNDONE)
                && !isMereThought(wording, quantity)
                && wording.tickets().stream().noneMatch(ticket -> ticket.span().contains(quantity.span()));
    }

    /** "They asked for less, so it is 24 now" was more than a thought. */
    private static boolean isMereThought(Wording wording, Quantity quantity) {
        return wording.sentenceAt(quantity.span()).has(Cue.HEDGE)
                && !wording.clauseAt(quantity.span()).text().startsWith("so ");
    }
}
