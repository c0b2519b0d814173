package ghostlight.slots.facts.habits;

import ghostlight.model.Span;
import ghostlight.slots.facts.people.Remark;
import ghostlight.slots.facts.people.Subject;
import java.util.Set;

/**
 * Something that a person does or has, or has given up.
 *
 * @param wording the words after the subject
 */
public record Habit(Subject subject, boolean ended, String wording, Span clause, Set<String> topic) implements Remark {
    @Override
    public boolean changes() {
        return ended;
    }
}
