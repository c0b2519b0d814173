package ghostlight.slots.facts.profile;

import ghostlight.language.Scripts;
import ghostlight.slots.facts.prose.Topics;
import java.util.Set;

/** Compares a value in Chinese with one in English. */
final class Translations {
    private Translations() {}

    private static boolean areNeeded(Value one, Value other) {
        return isChinese(one) != isChinese(other);
    }

    /** As 护士 and "nurse" do. */
    static boolean agree(Value one, Value other) {
        return areNeeded(one, other) && holdsTheOther(Topics.of(one.text()), Topics.of(other.text()));
    }

    private static boolean holdsTheOther(Set<String> one, Set<String> other) {
        return !one.isEmpty() && !other.isEmpty() && (one.containsAll(other) || other.containsAll(one));
    }

    /** Whether the two could be one name, as far as the glossary and the gazetteer know. */
    static boolean cannotTellApart(Value one, Value other) {
        Value chinese = isChinese(one) ? one : other;
        if (!areNeeded(one, other) || Places.hasEnglishName(chinese) || (Places.knows(one) && Places.knows(other))) {
            return false;
        }
        return Topics.of(chinese.text()).stream().anyMatch(Scripts::hasHan);
    }

    private static boolean isChinese(Value value) {
        return !value.identity().isEmpty() && Scripts.hasHan(value.identity().get(0));
    }
}
