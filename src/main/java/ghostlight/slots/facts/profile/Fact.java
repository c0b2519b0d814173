package ghostlight.slots.facts.profile;

import ghostlight.model.Span;
import ghostlight.slots.facts.people.Remark;
import ghostlight.slots.facts.people.Subject;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A statement of one attribute's value.
 *
 * @param condition under which alone it holds, such as "on weekends"; empty for the default
 * @param year that the clause gives for the change, or 0
 */
public record Fact(
        Subject subject,
        Attribute attribute,
        Value value,
        Tense tense,
        Span clause,
        @Nullable String former,
        String condition,
        int year,
        Footing footing)
        implements Remark {
    /** How far the wording alone shows that this is a person's one value. */
    enum Footing {
        FIRM,
        /** It may stand beside another value, as "is a writer" may beside "is a nurse". */
        LOOSE,
        /** "My X is Y" with an unknown X: as loose, and too common in working notes to be read there. */
        UNLISTED,
        /** Things are spoken of this way too ("moved to Postgres"), so it needs a firm fact in its slot. */
        AMBIGUOUS,
        /** A bare "City: Lisbon", which counts only where the user is described. */
        LABEL
    }

    @Override
    public boolean changes() {
        return tense != Tense.HOLDS;
    }

    public Span valueSpan() {
        return value.span();
    }

    /** Whether only words of change can make it replace another value, or be replaced. People go by several names. */
    boolean loose() {
        return footing == Footing.LOOSE
                || footing == Footing.UNLISTED
                || attribute.key().equals(Attribute.NAME);
    }

    /** The name that this gives for its subject, if it is such a statement. */
    public Optional<String> givenName() {
        boolean names =
                attribute.key().equals(Attribute.NAME) && subject.relative().isEmpty() && !tense.ended();
        return names ? Optional.of(value.text()) : Optional.empty();
    }

    Fact with(Footing newFooting) {
        return new Fact(subject, attribute, value, tense, clause, former, condition, year, newFooting);
    }

    Fact from(@Nullable String formerValue) {
        return new Fact(subject, attribute, value, tense, clause, formerValue, condition, year, footing);
    }

    Fact copiedTo(Value copy, Span copyClause) {
        return new Fact(subject, attribute, copy, tense, copyClause, null, condition, year, footing);
    }
}
