package ghostlight.queries;

import ghostlight.language.Phrases;
import ghostlight.language.Term;
import ghostlight.language.Terms;
import ghostlight.model.Span;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Something in a text by which a slot can be looked up: a word's stem, a pair of Chinese characters, or a topic.
 *
 * @param key a topic's begins with {@code #}
 */
record Sign(String key, Span span, Strength strength) {
    enum Strength {
        /** The speaker asks for their own: "near me". */
        OWN,
        PLAIN,
        /** It could ask about anything, so it counts only beside the name of the slot: "when". */
        LOOSE,
        /** Such a question may need the slot: "the weather". */
        HINT
    }

    private static final Phrases<String> TOPICS = Phrases.load(Sign.class, "topics.txt");
    private static final Map<String, Strength> STRENGTHS =
            Map.of("asks", Strength.OWN, "loosely", Strength.LOOSE, "hints", Strength.HINT);

    static List<Sign> in(String text) {
        List<Sign> signs = new ArrayList<>(topicsIn(text));
        Terms.searchable(text).forEach(term -> signs.add(new Sign(keyOf(term), term.span(), Strength.PLAIN)));
        return signs;
    }

    static List<Sign> topicsIn(String text) {
        List<Sign> signs = new ArrayList<>();
        for (Phrases.Match<String> match : TOPICS.in(text)) {
            for (String section : match.labels()) {
                String[] topicAndKind = section.split(" ", -1);
                Strength strength = STRENGTHS.getOrDefault(topicAndKind[topicAndKind.length - 1], Strength.PLAIN);
                signs.add(new Sign("#" + topicAndKind[0], match.span(), strength));
            }
        }
        return signs;
    }

    static Set<String> wordKeys(String text) {
        return Terms.searchable(text).stream().map(Sign::keyOf).collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** British and American spellings, and a name and its possessive, share a key. */
    static String keyOf(Term term) {
        return term.stem().replace("'s", "").replace("our", "or");
    }

    boolean isTopic() {
        return key.startsWith("#");
    }
}
