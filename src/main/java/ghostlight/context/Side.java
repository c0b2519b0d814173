package ghostlight.context;

import ghostlight.language.Term;
import ghostlight.model.Memory;
import ghostlight.queries.Cues;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A statement beside a note of change.
 *
 * @param shared the rare words that both hold, at their places in the note of change
 * @param values by stem, how much each of them looks like the statement's value
 * @param givesAValue one of them stands where a value does: "Swiftpost lost two boxes" does not say who the courier is
 */
record Side(Memory statement, List<Term> shared, Map<String, Double> values, boolean givesAValue) {
    private static final double FOR_A_NAME = 0.5;
    private static final double FOR_ITS_PLACE = 0.5;
    private static final double FOR_A_LONE_CHARACTER = -0.6;

    static Side of(Memory statement, Memory change, PlainSearch search) {
        String text = statement.text();
        Map<String, Double> values = new HashMap<>();
        boolean givesAValue = false;
        for (Term word : search.rareWords(statement, change)) {
            boolean placed = Cues.standsAsValue(text, word.span());
            boolean character = SearchTerms.isCharacter(word);
            givesAValue |= placed && !character;
            double likeness = 1.0 / (search.holdersOf(word) - 1)
                    + (isName(text, word) ? FOR_A_NAME : 0)
                    + (placed ? FOR_ITS_PLACE : 0)
                    + (character ? FOR_A_LONE_CHARACTER : 0);
            values.merge(word.stem(), likeness, Math::max);
        }
        return new Side(statement, search.rareWords(change, statement), values, givesAValue);
    }

    private static boolean isName(String text, Term word) {
        return word.isNumber()
                || (word.span().start() > 0
                        && Character.isUpperCase(text.charAt(word.span().start())));
    }

    double strength() {
        return values.values().stream().mapToDouble(Double::doubleValue).max().orElse(0);
    }

    /** By the words that the other side does not have too. */
    double strengthBeside(Side other) {
        return values.entrySet().stream()
                .filter(value ->
                        other.shared.stream().noneMatch(word -> word.stem().equals(value.getKey())))
                .mapToDouble(Map.Entry::getValue)
                .max()
                .orElse(0);
    }
}
