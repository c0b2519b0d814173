package ghostlight.slots.facts.figures;

import ghostlight.model.Span;
import ghostlight.slots.facts.people.Remark;
import ghostlight.slots.facts.people.Subject;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A value that a clause gives for something, with the words that say for what.
 *
 *
 * @param period the "per week" or the like that goes with it, if any
 * @param amounts every amount of its dimension in the sentence, its own included
 * @param former the value that the sentence says it replaces
 */
public record Figure(
        Subject subject,
        Measure measure,
        Written written,
        Naming naming,
        @Nullable FigureWord period,
        Set<Trait> traits,
        Set<String> amounts,
        @Nullable Former former)
        implements Remark {
    /** The figure's place and words in its memory. */
    record Written(String value, Span span, Span clause, String label, Span sentence) {}

    /** An earlier value, as written and as an amount. */
    record Former(String value, String amount) {}

    /** What the wording shows about a figure. */
    enum Trait {
        /** The sentence says that something was changed to this value. */
        REVISED,
        /** Said of the present: a state, a habit or a running total, and not one event. */
        STANDING,
        /** One event among many of its kind, such as a purchase or a day's reading. */
        EPISODE,
        /** Its clause has a person as its subject. */
        PERSONAL,
        /** A running total or a record. */
        TALLY,
        GOAL
    }

    @Override
    public boolean changes() {
        return is(Trait.REVISED);
    }

    public Span valueSpan() {
        return written.span();
    }

    boolean is(Trait trait) {
        return traits.contains(trait);
    }

    Measure.Dimension dimension() {
        return measure.dimension();
    }

    String amount() {
        return measure.amount();
    }
}
