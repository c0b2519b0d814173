package ghostlight.slots.facts.figures;

import ghostlight.slots.facts.figures.Measure.Dimension;
import ghostlight.slots.facts.prose.Marks;
import ghostlight.slots.facts.prose.Range;
import ghostlight.slots.facts.prose.Sentence;
import ghostlight.slots.facts.prose.Sign;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads which values of a sentence a change leaves and which it arrives at. */
final class Changes {
    private static final List<List<String>> NOW = List.of(
            List.of("now"), List.of("nowadays"), List.of("these", "days"), List.of("现", "在"), List.of("如", "今"));
    private static final Set<String> GAP = Set.of("under", "below", "above", "increase", "decrease");

    private final Sentence sentence;
    private final Marks<FigureWord> marks;
    private final List<Measure> measures;

    Changes(Sentence sentence, Marks<FigureWord> marks, List<Measure> measures) {
        this.sentence = sentence;
        this.marks = marks;
        this.measures = measures;
    }

    /** Whether this is the value that a word of change, or "now", leads up to. */
    boolean isRevised(Measure measure) {
        int from = measure.range().from();
        int lead = leadIn(from);
        Range clause = sentence.clause(from);
        boolean arrives =
                (marks.is(lead, FigureWord.ARRIVAL) || sentence.word(lead).equals("to"))
                        && marks.has(new Range(0, from), FigureWord.REVISION);
        if (measure.dimension() == Dimension.NAME) {
            return arrives || saysNow(clause);
        }
        if (measure.dimension().isCalendar()) {
            return arrives || continuesRevised(measure, lead) || saysNow(new Range(Math.max(0, lead - 2), from));
        }
        boolean inChange = marks.has(new Range(clause.from(), from), FigureWord.REVISION)
                && !marks.is(lead, FigureWord.BYSTANDER)
                && (measure.dimension() != Dimension.COUNT || measure.counted().length() > 0);
        boolean brought =
                sentence.word(lead).equals("to") && sentence.word(lead - 1).equals("down");
        // A closing 了 tells of a new state: "体脂率到22%了".
        boolean newState = sentence.word(clause.to() - 1).equals("了")
                && clause.to() - measure.range().to() <= 2
                && !sentence.has(clause, Sign.DAY);
        return arrives
                || brought
                || newState
                || inChange
                || saysNow(clause)
                || peersOf(measure).stream().anyMatch(this::isDeparted);
    }

    /** Whether this is a value that the sentence leaves behind, as in "from 3 to 5" or "instead of 3". */
    boolean isDeparted(Measure measure) {
        int lead = leadIn(measure.range().from());
        if (!marks.is(lead, FigureWord.DEPARTURE)) {
            return false;
        }
        if (measure.dimension().isCalendar() && !marks.has(sentence.whole(), FigureWord.REVISION)) {
            return false;
        }
        return sentence.word(measure.range().to()).equals("to")
                || peersOf(measure).size() > 1;
    }

    /** "Rose by 5%" and "$20 under budget" give the size of a gap, and no value of the thing. */
    boolean isDifference(Measure measure) {
        int from = measure.range().from();
        boolean changedBy = !measure.dimension().isCalendar()
                && sentence.word(leadIn(from)).equals("by")
                && marks.has(new Range(sentence.clause(from).from(), from), FigureWord.REVISION);
        boolean sum = measure.dimension() == Dimension.MONEY || measure.dimension() == Dimension.PERCENT;
        return changedBy || (sum && GAP.contains(sentence.word(measure.range().to())));
    }

    /** The value that the sentence says this one replaces. */
    Figure.@Nullable Former formerOf(Measure measure) {
        return peersOf(measure).stream()
                .filter(this::isDeparted)
                .min(Comparator.comparingInt(
                        other -> Math.abs(other.range().from() - measure.range().from())))
                .map(other -> new Figure.Former(sentence.text(other.range()), other.amount()))
                .orElse(null);
    }

    /** The values of the same dimension, itself included. */
    List<Measure> peersOf(Measure measure) {
        return measures.stream()
                .filter(other -> other.dimension() == measure.dimension())
                .toList();
    }

    /** The position of the word that introduces a value, past "about", "nearly" and articles. */
    int leadIn(int from) {
        int at = from - 1;
        while (marks.is(at, FigureWord.HEDGE)
                || sentence.word(at).equals("了")
                || sentence.isAny(at, Sign.ARTICLE, Sign.OWN)) {
            at--;
        }
        return at;
    }

    /** As the hour does in "moved to 4 May at 9 am". */
    private boolean continuesRevised(Measure measure, int lead) {
        return measures.stream()
                .filter(other -> other.range().to() >= lead
                        && other.range().to() <= measure.range().from())
                .anyMatch(other -> other.dimension().isCalendar() && isRevised(other));
    }

    private boolean saysNow(Range range) {
        List<String> words = sentence.words(range);
        return NOW.stream().anyMatch(phrase -> Collections.indexOfSubList(words, phrase) >= 0);
    }
}
