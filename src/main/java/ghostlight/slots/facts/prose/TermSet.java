package ghostlight.slots.facts.prose;

import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Set;

/** The few terms of one clause, in their order. A large store holds very many of these, so they are kept in an array. */
public final class TermSet extends AbstractSet<String> {
    public static final TermSet EMPTY = new TermSet(new String[0]);

    private final String[] terms;

    /** A bit for the hash of each term, which settles most questions without a look at the terms. */
    private final long hashes;

    private TermSet(String[] terms) {
        this.terms = terms;
        long bits = 0;
        for (String term : terms) {
            bits |= 1L << term.hashCode();
        }
        hashes = bits;
    }

    /** Of terms that are all different. */
    public static TermSet of(Collection<String> terms) {
        return terms.isEmpty() ? EMPTY : new TermSet(terms.toArray(new String[0]));
    }

    public String get(int index) {
        return terms[index];
    }

    /** How many of these the other has. */
    public int sharedWith(Set<String> other) {
        if (other instanceof TermSet few && (hashes & few.hashes) == 0) {
            return 0;
        }
        int shared = 0;
        for (String term : terms) {
            shared += other.contains(term) ? 1 : 0;
        }
        return shared;
    }

    public boolean meets(Set<String> other) {
        return sharedWith(other) > 0;
    }

    public boolean isWithin(Set<String> other) {
        return !(other instanceof TermSet few && (hashes & ~few.hashes) != 0) && sharedWith(other) == terms.length;
    }

    public TermSet without(Set<String> other) {
        return meets(other) ? of(stream().filter(term -> !other.contains(term)).toList()) : this;
    }

    public TermSet plus(TermSet other) {
        if (isEmpty() || other.isEmpty()) {
            return isEmpty() ? other : this;
        }
        List<String> both = new ArrayList<>(this);
        both.addAll(other.without(this));
        return of(both);
    }

    @Override
    public boolean contains(Object term) {
        int hash = term.hashCode();
        if ((hashes & 1L << hash) != 0) {
            for (String known : terms) {
                if (known.hashCode() == hash && known.equals(term)) {
                    return true;
                }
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
