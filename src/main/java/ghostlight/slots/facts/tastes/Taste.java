package ghostlight.slots.facts.tastes;

import ghostlight.model.Span;
import ghostlight.slots.facts.people.Remark;
import ghostlight.slots.facts.people.Subject;
import ghostlight.slots.facts.prose.TermSet;

/**
 * How a person feels about something now. "Used to like" is a taste that is not {@code liked}.
 *
 * @param thing as written
 * @param wording the verb and the thing, as written
 * @param topic the terms of the thing
 * @param nearby the terms of its sentence, where the thing may be named more fully
 */
public record Taste(
        Subject subject,
        boolean liked,
        Kind kind,
        String thing,
        String wording,
        Span clause,
        TermSet topic,
        TermSet nearby)
        implements Remark {
    /** How the feeling is put. */
    public enum Kind {
        PLAIN,
        /** "Has grown to like", "does not like any more". */
        CHANGED,
        /** "Used to like": the thing is named for the sake of what is over. */
        FORMER,
        /** Praise or blame with no verb of liking, so that the thing is known only roughly. */
        IMPLIED
    }

    @Override
    public boolean changes() {
        return kind == Kind.CHANGED || kind == Kind.FORMER;
    }
}
