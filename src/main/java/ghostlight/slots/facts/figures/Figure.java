package ghostlight.slots.facts.figures;

import ghostlight.model.Span;
import ghostlight.slots.facts.people.Remark;
import ghostlight.slots.facts.people.Subject;
import ghostlight.slots.facts.prose.TermSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A value that a clause gives for something, with the words that say for what.
 *
 * @param period the "per week" or the like that goes with it, if any
 * @param amounts every amount of its dimension in the sentence, its own included
 * @param companions the other amounts in the sentence, of any dimension
 * @param former the value that the sentence says it replaces
 */
public record Figure(
        Subject subject,
        Measure measure,
        Written written,
        Naming naming,
        @Nullable FigureWord period,
        Set<Trait> traits,
        TermSet amounts,
        TermSet companions,
        @Nullable Former former)
        implements Remark {
    /**
     * The figure's place and words in its memory.
     *
     * @param statement its clause, with as many of its neighbours as it takes to say something
     * @param sentence with the one before, if that is needed to say what the value is of
     * @param label the telling words closest to it
     * @param matter the words that best name what it is the value of
     */
    public record Written(
            String value, Span span, Span clause, Span statement, Span sentence, String label, Span matter) {}

    /** An earlier value, as written and as an amount. */
    public record Former(String value, String amount) {}

    /** What the wording shows about a figure. */
    public enum Trait {
        /** The sentence says that something was changed to this value. */
        REVISED,
        /** Said of the present: a state, a habit or a running total, and not one event. */
        STANDING,
        /** One event among many of its kind, such as a purchase or a day's reading. */
        EPISODE,
        /** Its clause has a person as its subject. */
        PERSONAL,
        /** Its sentence speaks of the speaker, or of what is theirs. */
        OWN,
        /** Its sentence, or one just before, says "I" or "my", as a user does and advice does not. */
        FIRST_PERSON,
        /** What would, should or is meant to be. */
        UNREAL,
        /** The value itself is what is wished, advised or foreseen, unlike that in "I would like to show my 5 pens". */
        WISHED,
        /** A running total or a record. */
        TALLY,
        /** Has built up until now: "I have read 5", "I have played for a year". */
        ACCRUED,
        GOAL,
        /** Its clause calls the thing a second or a further one. */
        FURTHER,
        /** Its clause says what is under way or planned for an occasion: "I am cooking for 6 on Friday". */
        OCCASION,
        IN_CHINESE
    }

    @Override
    public boolean changes() {
        return is(Trait.REVISED);
    }

    /** The other values of the two sentences all differ too, as in two sums of one kind. */
    public boolean hasOtherCompanionsThan(Figure other) {
        return !companions.isEmpty() && !other.companions.isEmpty() && !companions.meets(other.companions);
    }

    /** Whether the other's sentence has this value already. "Once a week" does not repeat "once a month". */
    boolean repeats(Figure other) {
        return other.amounts.contains(amount())
                && !(dimension() == Measure.Dimension.FREQUENCY && hasOtherPeriodThan(other));
    }

    /** "Steep it for 2 minutes" and "it should take 2 minutes": how an assistant answers, which changes no fact of the user's. */
    boolean mayBeAdviceOn(Figure other) {
        return other.is(Trait.FIRST_PERSON)
                && !is(Trait.FIRST_PERSON)
                && !changes()
                && !is(Trait.TALLY)
                && (is(Trait.UNREAL) || !naming.bearer().exists());
    }

    /** As "from 3 to 5" does that of "3". */
    boolean mentionsValueOf(Figure other) {
        return amounts.contains(other.amount()) && !amount().equals(other.amount());
    }

    /** "I should run five times a week" leaves "I run three times a week" true, though it may replace an earlier aim. */
    boolean isOnlyWishedBeside(Figure other) {
        return is(Trait.WISHED)
                && !changes()
                && !other.is(Trait.WISHED)
                && !other.is(Trait.GOAL)
                && !dimension().isCalendar();
    }

    boolean hasOtherPeriodThan(Figure other) {
        return period != null && other.period != null && period != other.period;
    }

    public Span valueSpan() {
        return written.span();
    }

    public boolean is(Trait trait) {
        return traits.contains(trait);
    }

    public Measure.Dimension dimension() {
        return measure.dimension();
    }

    /** Its own dimension and, where a speaker's wording leaves that open, the other that it may have: "six times", "涨到550". */
    List<Measure.Dimension> dimensions() {
        boolean bareTimes =
                dimension() == Measure.Dimension.FREQUENCY && period == null && !amount().startsWith("every");
        boolean bareSum = dimension() == Measure.Dimension.COUNT
                && is(Trait.IN_CHINESE)
                && naming.counted().isEmpty();
        if (!is(Trait.FIRST_PERSON) || !(bareTimes || bareSum)) {
            return List.of(dimension());
        }
        return List.of(dimension(), bareTimes ? Measure.Dimension.COUNT : Measure.Dimension.MONEY);
    }

    public String amount() {
        return measure.amount();
    }
}
