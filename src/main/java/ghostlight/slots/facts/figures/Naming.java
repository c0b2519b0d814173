package ghostlight.slots.facts.figures;

import ghostlight.slots.facts.prose.Rarity;
import ghostlight.slots.facts.prose.TermSet;
import java.util.Map;
import java.util.Set;

/**
 * The terms that say what a value is the value of, in widening circles.
 *
 * @param counted what is counted or kept
 * @param near those closest to the value, the closest first
 * @param subject both of those together
 * @param context those of its sentence
 * @param background those of its whole memory
 * @param modifiers for each noun in the sentence, the word that narrows it, as "salsa" does in "my salsa class"
 * @param names the capitalised words of its statement, and days such as "Saturdays"
 * @param possession what is called "my" or "our" by the value, if anything
 */
public record Naming(
        TermSet counted,
        TermSet near,
        TermSet subject,
        TermSet context,
        Set<String> background,
        Map<String, String> modifiers,
        TermSet names,
        TermSet possession,
        Bearer bearer) {

    /** Whether what stands by either value is in the other's memory at all. */
    boolean touches(Naming other) {
        return isMentionedBy(other) || other.isMentionedBy(this);
    }

    /** The share of what stands by the other's value that this memory has. */
    double knowsOf(Naming other, Rarity rarity) {
        return rarity.coverage(other.subject(), this::has);
    }

    private boolean isMentionedBy(Naming other) {
        return subject.meets(other.background) || subject.meets(other.subject);
    }

    /** Chinese terms are pairs of characters, which are cut otherwise beside a value than in the whole memory. */
    private boolean has(String term) {
        return background.contains(term) || subject.contains(term);
    }

    public boolean countsTheSameAs(Naming other) {
        return counted.meets(other.counted);
    }

    /** "My salsa class" and "my yoga class". */
    public boolean narrowsOtherwiseThan(Naming other) {
        if (modifiers.isEmpty() || other.modifiers.isEmpty()) {
            return false;
        }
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
        return !bearer.terms().isWithin(other.background)
                && !other.bearer.terms().isWithin(background);
    }

    /** One form of words, filled in for two things. */
    boolean isSiblingOf(Naming other) {
        return (isAboutAnotherThingThan(other) && hasTheFormOf(other))
                || onlyAddsAThingTo(other)
                || other.onlyAddsAThingTo(this);
    }

    private boolean hasTheFormOf(Naming other) {
        if (bearer.isOfOneKindWith(other.bearer) || bearer.verb().equals(other.bearer.verb())) {
            return true;
        }
        TermSet rest = subject.without(bearer.terms());
        return !rest.isEmpty() && rest.equals(other.subject.without(other.bearer.terms()));
    }

    /** "Grafana listens on port 3000", beside a bare "listens on port 5000". */
    private boolean onlyAddsAThingTo(Naming other) {
        return bearer.exists()
                && !bearer.terms().meets(other.background)
                && other.context.contains(bearer.verb())
                && other.context.isWithin(context);
    }

    /** "My loan" and "my student loan". */
    boolean ownsTheSameAs(Naming other) {
        return possession.meets(other.possession)
                && (possession.isWithin(other.possession) || other.possession.isWithin(possession));
    }

    /** "My bookkeeping course" and "my first aid course". */
    boolean ownsAnotherThan(Naming other) {
        return possession.meets(other.possession)
                && !possession.isWithin(other.background)
                && !other.possession.isWithin(background);
    }

    /** "Five days in Chicago" and "three days in Nashville". */
    public boolean namesOtherThingsThan(Naming other) {
        return !names.isWithin(other.background) && !other.names.isWithin(background);
    }

    /** "Practise guitar for an hour" and "practise piano for two": neither knows the other's closest word. */
    boolean isCloserToSomethingElseThan(Naming other) {
        return !near.isEmpty()
                && !other.near.isEmpty()
                && !other.background.contains(near.get(0))
                && !background.contains(other.near.get(0));
    }
}
