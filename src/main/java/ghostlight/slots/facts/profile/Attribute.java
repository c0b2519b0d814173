package ghostlight.slots.facts.profile;

import ghostlight.slots.facts.prose.PhraseFile;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Something that a person has one of at a time or, if {@code many}, several.
 *
 * @param name for people, in the language of the statement
 */
record Attribute(String key, String name, List<String> cues, boolean many) {
    static final String HOME = "home";
    static final String EMPLOYER = "employer";
    static final String JOB = "job";
    static final String NAME = "name";

    private static final Set<String> MANY_VALUED = Set.of("allergy", "language");
    private static final Set<String> SOMETIMES_DOUBLE = Set.of(EMPLOYER, JOB, "car");
    private static final Map<String, List<String>> LABELS = PhraseFile.read("attributes.txt");

    boolean isSometimesDouble() {
        return SOMETIMES_DOUBLE.contains(key);
    }

    /** One of those in {@code attributes.txt}. */
    static Attribute known(String key, boolean chinese) {
        List<String> labels = Objects.requireNonNull(LABELS.get(key), key);
        return new Attribute(
                key, labels.get(chinese ? 1 : 0), labels.subList(2, labels.size()), MANY_VALUED.contains(key));
    }

    /** One that the statement names itself, such as "dentist". */
    static Attribute named(String key, String name) {
        return new Attribute(key, name, List.of(name), false);
    }
}
