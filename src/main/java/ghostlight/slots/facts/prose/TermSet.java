package ghostlight.slots.facts.prose;

import java.util.AbstractSet;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Set;

/** The few terms of one clause, in their order. A large store holds very many of these, so they are kept in an array. */
public final class TermSet extends AbstractSet<String> {
    private final String[] terms;

    private TermSet(String[] terms) {
        this.terms = terms;
    }

    public static Set<String> of(Set<String> terms) {
        return terms.isEmpty() ? Set.of() : new TermSet(terms.toArray(new String[0]));
    }

    @Override
    public boolean contains(Object term) {
        int hash = term.hashCode();
        for (String known : terms) {
            if (known.hashCode() == hash && known.equals(term)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public Iterator<String> iterator() {
        return Arrays.asList(terms).iterator();
    }

    @Override
    public int size() {
        return terms.length;
    }
}
