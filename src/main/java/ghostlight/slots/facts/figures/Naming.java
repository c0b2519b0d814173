package ghostlight.slots.facts.figures;

import ghostlight.slots.facts.prose.Rarity;
import java.util.Collections;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * The terms that say what a value is the value of, in widening circles.
 *
 * @param counted what is counted or kept
 * @param near those closest to the value, the closest first
 * @param context those of its sentence
 * @param background those of its whole memory
 * @param modifiers for each noun in the sentence, the word that narrows it, as "salsa" does in "my salsa class"
 * @param names the capitalised words of its statement, and days such as "Saturdays"
 */
public record Naming(
        Set<String> counted,
        Set<String> near,
        Set<String> context,
        Set<String> background,
        Map<String, String> modifiers,
        Set<String> names,
        Bearer bearer) {
    public Set<String> subject() {
        Set<String> terms = new HashSet<>(near);
        terms.addAll(counted);
        return terms;
    }

    /** Whether what stands by either value is in the other's memory at all. */
    boolean touches(Naming other) {
        return isMentionedBy(other) || other.isMentionedBy(this);
    }

    /** The share of what stands by the other's value that this memory has. */
    double knowsOf(Naming other, Rarity rarity) {
        return rarity.coverage(other.subject(), this::has);
    }

    private boolean isMentionedBy(Naming other) {
        return counted.stream().anyMatch(other::has) || near.stream().anyMatch(other::has);
    }

    /** Chinese terms are pairs of characters, which are cut otherwise beside a value than in the whole memory. */
    private boolean has(String term) {
        return background.contains(term) || near.contains(term) || counted.contains(term);
    }

    public boolean countsTheSameAs(Naming other) {
        return !Collections.disjoint(counted, other.counted);
    }

    /** "My salsa class" and "my yoga class". */
    public boolean narrowsOtherwiseThan(Naming other) {
        for (String noun : near) {
            String mine = modifiers.get(noun);
            String theirs = other.modifiers.get(noun);
            if (mine != null && theirs != null && !other.background.contains(mine) && !background.contains(theirs)) {
                return true;
            }
        }
        return false;
    }

    /** "My student loan" in both, near either value. */
    public boolean sharesACompoundWith(Naming other) {
        return modifiers.entrySet().stream()
                .filter(compound -> compound.getValue().equals(other.modifiers.get(compound.getKey())))
                .anyMatch(compound ->
                        subject().contains(compound.getKey()) || other.subject().contains(compound.getKey()));
    }

    /** "The billing API" and "the search API": each is about a thing that the other memory does not name in full. */
    boolean isAboutAnotherThingThan(Naming other) {
        return !other.background.containsAll(bearer.terms()) && !background.containsAll(other.bearer.terms());
    }

    /** One form of words, filled in for two things. */
    boolean isSiblingOf(Naming other) {
        Set<String> rest = subjectBeyondBearer();
        boolean sameWords = bearer.isOfOneKindWith(other.bearer)
                || bearer.verb().equals(other.bearer.verb())
                || (!rest.isEmpty() && rest.equals(other.subjectBeyondBearer()));
        return (isAboutAnotherThingThan(other) && sameWords) || onlyAddsAThingTo(other) || other.onlyAddsAThingTo(this);
    }

    /** "Grafana listens on port 3000", beside a bare "listens on port 5000". */
    private boolean onlyAddsAThingTo(Naming other) {
        return bearer.exists()
                && Collections.disjoint(bearer.terms(), other.background)
                && other.context.contains(bearer.verb())
                && context.containsAll(other.context);
    }

    private Set<String> subjectBeyondBearer() {
        Set<String> terms = subject();
        terms.removeAll(bearer.terms());
        return terms;
    }

    /** "Five days in Chicago" and "three days in Nashville". */
    public boolean namesOtherThingsThan(Naming other) {
        return !other.background.containsAll(names) && !background.containsAll(other.names);
    }

    /** "Practise guitar for an hour" and "practise piano for two": neither knows the other's closest word. */
    boolean isCloserToSomethingElseThan(Naming other) {
        return !near.isEmpty()
                && !other.near.isEmpty()
                && !other.background.contains(near.iterator().next())
                && !background.contains(other.near.iterator().next());
    }
}
