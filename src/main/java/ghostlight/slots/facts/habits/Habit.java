package ghostlight.slots.facts.habits;

import ghostlight.model.Span;
import ghostlight.slots.facts.people.Remark;
import ghostlight.slots.facts.people.Subject;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Something that a person does or has, or does not.
 *
 * @param wording the words after the subject
 * @param topic the terms of what is done, with its purpose
 * @param purpose the terms after "for" or "in", as in "uses Anki for vocabulary"
 */
public record Habit(Subject subject, Phase phase, String wording, Span clause, Set<String> topic, Set<String> purpose)
        implements Remark {
    /** Where a habit stands. */
    enum Phase {
        /** "Plays". */
        USUAL,
        /** "Is reading". */
        UNDER_WAY,
        /** "Does not eat". */
        ABSENT,
        /** "Has started eating", "now uses". */
        BEGUN,
        /** "No longer plays". */
        GIVEN_UP,
        /** "Finished reading", which ends only what was under way. */
        FINISHED
    }

    @Override
    public boolean changes() {
        return phase == Phase.BEGUN || ended();
    }

    public boolean ended() {
        return phase == Phase.GIVEN_UP || phase == Phase.FINISHED;
    }

    public Habit withoutPurpose() {
        return new Habit(subject, phase, wording, clause, topic, Set.of());
    }

    /** The topic without its purpose. */
    Set<String> thing() {
        return topic.stream().filter(term -> !purpose.contains(term)).collect(Collectors.toSet());
    }

    public boolean holds() {
        return !ended() && phase != Phase.ABSENT;
    }
}
