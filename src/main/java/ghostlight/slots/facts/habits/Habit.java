package ghostlight.slots.facts.habits;

import ghostlight.model.Span;
import ghostlight.slots.facts.people.Remark;
import ghostlight.slots.facts.people.Subject;
import ghostlight.slots.facts.prose.TermSet;

/**
 * Something that a person does or has, or does not.
 *
 * @param wording the words after the subject
 * @param topic the terms of what is done, with its purpose
 * @param purpose the terms after "for" or "in", as in "uses Anki for vocabulary"
 * @param names the capitalised terms, which tell where or with what it is done
 */
public record Habit(
        Subject subject, Phase phase, Span wording, Span clause, TermSet topic, TermSet purpose, TermSet names)
        implements Remark {
    /** Where a habit stands. */
    enum Phase {
        /** "Plays". */
        USUAL,
        /** "Is reading". */
        UNDER_WAY,
        /** "Does not eat". */
        ABSENT,
        /** "Has started eating", "has lately been using". */
        BEGUN,
        /** "Now uses", "has switched to", which hints at an earlier way of doing it. */
        SWITCHED,
        /** "No longer plays". */
        GIVEN_UP,
        /** "Finished reading", which ends only what was under way. */
        FINISHED
    }

    @Override
    public boolean changes() {
        return phase == Phase.BEGUN || phase == Phase.SWITCHED || ended();
    }

    public boolean ended() {
        return phase == Phase.GIVEN_UP || phase == Phase.FINISHED;
    }

    public Habit withoutPurpose() {
        return new Habit(subject, phase, wording, clause, topic, TermSet.EMPTY, TermSet.EMPTY);
    }

    /** The topic without its purpose. */
    TermSet thing() {
        return topic.without(purpose);
    }

    public boolean holds() {
        return !ended() && phase != Phase.ABSENT;
    }
}
