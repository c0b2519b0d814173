package ghostlight.slots.facts.figures;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;

/** The sections of {@code figures.txt}. */
public enum FigureWord {
    CURRENCY,
    PERCENT,
    CLOCK,
    TIME_UNIT,
    /** May be written against its number: "50mm". */
    UNIT,
    /** "Times", as in "three times a week". */
    TIMES,
    PER_DAY,
    PER_WEEK,
    PER_MONTH,
    PER_YEAR,
    /** A noun that its number follows: "page 40". */
    POSITION,
    /** Says that a value was changed. */
    REVISION,
    /** Stands before the value that a change arrives at. */
    ARRIVAL,
    /** Stands before the value that a change leaves. */
    DEPARTURE,
    /** Stands before a value that is only the size or the setting of a change. */
    BYSTANDER,
    /** May stand between those and the value: "about". */
    HEDGE,
    /** Marks a running total or a record, which is true of now whatever its tense. */
    TALLY,
    /** A tally that also names what is measured: "personal best". */
    FEAT,
    /** Brings a running total to a value: "which takes my list to 14". */
    REACHING,
    GOAL,
    /** Marks one more of a series. */
    ADDITION,
    /** A verb of keeping something somewhere. */
    KEEPING,
    /** A step on a ladder, such as "gold tier". */
    RANK,
    /** Opens a request or a made-up example. */
    REQUEST,
    /** Words that go with any figure, and so do not tell which it is. */
    FRAME;

    static final Set<FigureWord> PERIODS = Collections.unmodifiableSet(EnumSet.range(PER_DAY, PER_YEAR));
}
