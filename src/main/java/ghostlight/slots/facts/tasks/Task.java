package ghostlight.slots.facts.tasks;

import ghostlight.model.Span;
import ghostlight.slots.facts.people.Remark;
import ghostlight.slots.facts.people.Subject;
import ghostlight.slots.facts.prose.TermSet;

/**
 * A statement about something to be done.
 *
 * @param core the terms that name it, without its purpose or its time
 * @param topic every term of its clause
 */
public record Task(Subject subject, State state, Span title, Span clause, TermSet core, TermSet topic)
        implements Remark {
    /** Where the task stands. */
    public enum State {
        OPEN,
        /** Said to be finished, missed or called off. */
        CLOSED,
        /** Told in the past tense, which closes only a task with the same verb. */
        TOLD
    }

    @Override
    public boolean changes() {
        return state != State.OPEN;
    }
}
