package ghostlight.slots.notes.reading;

import ghostlight.language.Phrases;
import ghostlight.language.WordLists;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The word lists, ready for searching. */
final class Vocabulary {
    static final Phrases<Cue> CUES = labelled("cues.txt", Cue::valueOf);
    static final Phrases<Verb> VERBS = labelled("verbs.txt", Verb::valueOf);
    static final Phrases<KeyWord> KEY_WORDS = labelled("key-words.txt", KeyWord::valueOf);

    static final Phrases<String> CONDITIONS = Phrases.load(Vocabulary.class, "conditions.txt");
    static final Map<String, List<String>> ATTRIBUTE_NAMES = WordLists.sections(Vocabulary.class, "attributes.txt");
    static final Phrases<String> ATTRIBUTES = new Phrases<>(ATTRIBUTE_NAMES);

    private Vocabulary() {}

    private static <L> Phrases<L> labelled(String resource, Function<String, L> label) {
        Map<L, List<String>> phrases = new HashMap<>();
        WordLists.sections(Vocabulary.class, resource)
                .forEach((section, entries) -> phrases.put(label.apply(section), entries));
        return new Phrases<>(phrases);
    }
}
