package ghostlight.context;

import ghostlight.language.Term;
import ghostlight.model.Span;
import ghostlight.queries.Cues;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The stems of a question, each with how much it counts in a search. */
record Keywords(Map<String, Double> weights) {
    private static final double SLIGHT = 0.5;
    private static final double ASIDE = 0.1;

    /** Its words alone, as a host's own search takes them. */
    static Keywords plain(String question) {
        return weighed(SearchTerms.ofQuestion(question), List.of());
    }

    /** With its topics, and with little weight on the {@code asides}, which say what time is meant and not what about. */
    static Keywords of(String question, List<Span> asides) {
        List<Term> terms = SearchTerms.ofQuestion(question);
        terms.addAll(Cues.topicsIn(question));
        return weighed(terms, asides);
    }

    private static Keywords weighed(List<Term> terms, List<Span> asides) {
        Map<String, Double> weights = new LinkedHashMap<>();
        for (Term term : terms) {
            double weight = (SearchTerms.isSlight(term) ? SLIGHT : 1)
                    * (asides.stream().anyMatch(term.span()::overlaps) ? ASIDE : 1);
            weights.merge(term.stem(), weight, Math::max);
        }
        return new Keywords(weights);
    }
}
