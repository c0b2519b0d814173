package ghostlight.slots.facts.prose;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Weighs terms by how few of a scope's memories use them. */
public final class Rarity {
    /** Counted as if there were this many more memories, so that a tiny store does not call every shared word common. */
    private static final int PRIOR_MEMORIES = 100;

    private final Map<String, Double> weights = new HashMap<>();
    private final Double unseen;

    public Rarity(List<Set<String>> termsOfEachMemory) {
        double memories = (double) termsOfEachMemory.size() + PRIOR_MEMORIES;
        unseen = Math.log(1 + memories / 2);
        termsOfEachMemory.forEach(terms -> terms.forEach(term -> weights.merge(term, 1.0, Double::sum)));
        weights.replaceAll((term, uses) -> uses <= 2 ? unseen : (Double) Math.log(1 + memories / uses));
    }

    /** The share of the weight of {@code terms} that is also in {@code other}; 0 if there are none. */
    public double coverage(TermSet terms, Set<String> other) {
        int shared = terms.sharedWith(other);
        return shared == 0 || shared == terms.size() ? Math.min(1, shared) : coverage(terms, other::contains);
    }

    public double coverage(TermSet terms, Predicate<String> known) {
        double shared = 0;
        double all = 0;
        for (int at = 0; at < terms.size(); at++) {
            double weight = weightOf(terms.get(at));
            all += weight;
            shared += known.test(terms.get(at)) ? weight : 0;
        }
        return all == 0 ? 0 : shared / all;
    }

    /** The weight of the terms in both, counted in terms that nothing else uses. */
    public double inCommon(Set<String> one, Set<String> other) {
        double sum = 0;
        for (String term : one) {
            double share = other.contains(term) ? weightOf(term) / unseen : 0;
            sum += share * share * share;
        }
        return sum;
    }

    /** From 0 to 1. */
    public double similarity(TermSet one, TermSet other) {
        return Math.sqrt(coverage(one, other) * coverage(other, one));
    }

    private double weightOf(String term) {
        return weights.getOrDefault(term, unseen);
    }
}
