package ghostlight.slots.notes.values;

import ghostlight.slots.notes.index.Entry;
import ghostlight.slots.notes.reading.Key;
import ghostlight.slots.notes.reading.Value;
import java.util.Collections;
import java.util.Set;
import java.util.stream.Stream;

/** How well one topic fits another as the same slot, worst first. */
enum Fit {
    NONE,
    /** The same attribute in different circumstances. */
    OTHER_CONDITION,
    /** One of them leaves something out; it counts only if no other topic fits as well. */
    LIKELY,
    /** As above, and it names the other's value as its former one. */
    NAMES_VALUE,
    CERTAIN;

    /** @param crowded the store is so long that a loose fit is likely to be chance */
    static Fit of(Topic topic, Topic other, boolean crowded) {
        if (topic.shape() != other.shape()) {
            return NONE;
        }
        if (!topic.conditions().equals(other.conditions())
                && agreeButForConditions(topic, other)
                && agreeButForConditions(other, topic)) {
            boolean mayMeanIt = topic.conditions().isEmpty() && topic.tellsOfChange();
            if (!mayMeanIt) {
                return OTHER_CONDITION;
            }
        }
        boolean keyKnown = other.context().containsAll(topic.key().parts());
        boolean keysAgree = keyKnown
                && topic.context().containsAll(other.key().parts())
                && !topic.key().isEmpty();
        boolean subjectKnown = other.context().containsAll(topic.subject().parts());
        boolean otherSubjectKnown = topic.context().containsAll(other.subject().parts());
        if (keysAgree
                && subjectKnown
                && otherSubjectKnown
                && !Collections.disjoint(topic.key().parts(), other.key().parts())) {
            return CERTAIN;
        }
        if (!other.context().containsAll(topic.conditions())) {
            return NONE;
        }
        if (!Collections.disjoint(topic.formerValues(), other.values())) {
            return namesValue(topic, other, subjectKnown || otherSubjectKnown) ? NAMES_VALUE : NONE;
        }
        boolean likely = topic.tellsOfChange()
                ? keyKnown && changeFits(topic, keysAgree, subjectKnown, otherSubjectKnown)
                : keysAgree && statementFits(topic, other, subjectKnown);
        boolean specific = topic.key().hasAttribute()
                && (topic.key().size() >= 2 || keysAgree)
                && topic.tellsOfChange()
                && !topic.first().value().shape().isState();
        return likely && (specific || !crowded) ? LIKELY : NONE;
    }

    private static boolean agreeButForConditions(Topic topic, Topic other) {
        return Stream.concat(topic.key().parts().stream(), topic.subject().parts().stream())
                .allMatch(part -> Key.isCondition(part) || other.context().contains(part));
    }

    private static boolean namesValue(Topic topic, Topic other, boolean subjectsMayAgree) {
        Set<String> parts = topic.key().parts();
        long known = parts.stream().filter(other.context()::contains).count();
        if (known < parts.size()) {
            return known > parts.size() / 2.0
                    && topic.context().containsAll(other.key().parts());
        }
        boolean named = topic.first().value().shape() == Value.Shape.NAME;
        return named || (known > 0 && (subjectsMayAgree || topic.key().size() >= 2));
    }

    private static boolean changeFits(Topic topic, boolean keysAgree, boolean subjectKnown, boolean otherSubjectKnown) {
        boolean onlyStatus = topic.key().parts().equals(Set.of(Key.STATUS));
        if (topic.key().isEmpty() || onlyStatus) {
            return false;
        }
        if (keysAgree) {
            return subjectKnown
                    || otherSubjectKnown
                    || topic.first().statement().namesItsSubject()
                    || (topic.key().size() >= 2 && !topic.stands());
        }
        return subjectKnown
                && (topic.key().hasAttribute() || topic.key().size() >= 2)
                && !topic.first().value().shape().isState();
    }

    private static boolean statementFits(Topic topic, Topic other, boolean subjectKnown) {
        Entry entry = topic.first().entry();
        if (topic.first().statement().namesItsSubject() && topic.key().size() >= 2) {
            return true;
        }
        return subjectKnown
                && topic.key().hasAttribute()
                && !entry.sharesFileWith(other.first().entry())
                && !topic.key().parts().equals(Set.of(Key.STATUS));
    }
}
