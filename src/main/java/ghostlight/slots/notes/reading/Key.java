package ghostlight.slots.notes.reading;

import ghostlight.language.Memo;
import ghostlight.language.Phrases;
import ghostlight.language.Scripts;
import ghostlight.language.Term;
import ghostlight.language.Terms;
import ghostlight.model.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * The words that say what a value is a value of, in a form that survives rewording and translation.
 *
 * @param parts English stems, single Chinese characters, attributes ({@code #port}) and conditions ({@code ~staging})
 * @param traits those of any of its words; LABEL and MANY only where that word is all there is, or the last
 */
public record Key(Set<String> parts, Set<KeyWord> traits) {
    public static final Key NONE = new Key(Set.of(), Set.of());
    public static final String STATUS = "#status";

    private static final String ATTRIBUTE = "#";
    private static final String CONDITION = "~";
    private static final String PARTICLES = "的了已把将被从由在是也都就又还我你他她它这那个与和并于现则再上";

    private static final int REMEMBERED = 20_000;
    private static final Memo<Key> KEYS = new Memo<>(REMEMBERED, words -> read(words, EnumSet.of(KeyWord.FILLER)));
    private static final Memo<Key> HEADINGS = new Memo<>(REMEMBERED, Key::readHeading);

    public Key {
        parts = SmallSet.copyOf(parts);
    }

    public static Key of(String words) {
        return KEYS.of(words);
    }

    static Key ofHeading(String words) {
        return HEADINGS.of(words);
    }

    private static Key readHeading(String words) {
        Key key = read(words, EnumSet.of(KeyWord.FILLER, KeyWord.GENERIC));
        return key.is(KeyWord.TITLE) || key.is(KeyWord.LABEL) ? NONE : key.without(STATUS);
    }

    /** Only the conditions that the words name. */
    public static Key conditionsIn(String words) {
        if (words.isEmpty()) {
            return NONE;
        }
        Set<String> parts = new TreeSet<>();
        take(words, Vocabulary.CONDITIONS, CONDITION, parts);
        return new Key(parts, Set.of());
    }

    private static Key read(String words, Set<KeyWord> ignored) {
        if (words.isBlank()) {
            return NONE;
        }
        Set<String> parts = new TreeSet<>();
        Set<KeyWord> traits = EnumSet.noneOf(KeyWord.class);
        String rest =
                take(take(words, Vocabulary.CONDITIONS, CONDITION, parts), Vocabulary.ATTRIBUTES, ATTRIBUTE, parts);
        List<Span> dropped = new ArrayList<>();
        for (Phrases.Match<KeyWord> match : Vocabulary.KEY_WORDS.in(rest)) {
            traits.addAll(match.labels());
            if (!Collections.disjoint(match.labels(), ignored)) {
                dropped.add(match.span());
            }
        }
        addWords(Markup.blank(rest, dropped), parts);
        traits.removeAll(EnumSet.of(KeyWord.LABEL, KeyWord.MANY));
        traits.addAll(traitsOfLastWord(words));
        return new Key(parts, traits);
    }

    private static Set<KeyWord> traitsOfLastWord(String words) {
        Set<KeyWord> traits = EnumSet.noneOf(KeyWord.class);
        for (Phrases.Match<KeyWord> match : Vocabulary.KEY_WORDS.in(words)) {
            if (!hasWord(words.substring(match.span().end()))) {
                traits.addAll(match.labels());
                if (hasWord(words.substring(0, match.span().start()))) {
                    traits.remove(KeyWord.LABEL);
                }
            }
        }
        return traits;
    }

    private static boolean hasWord(String text) {
        return text.chars().anyMatch(Character::isLetter);
    }

    private static String take(String words, Phrases<String> phrases, String mark, Set<String> parts) {
        List<Phrases.Match<String>> matches = phrases.in(words);
        matches.forEach(match -> match.labels().forEach(label -> parts.add(mark + label)));
        return matches.isEmpty()
                ? words
                : Markup.blank(words, matches.stream().map(Phrases.Match::span).toList());
    }

    /** Chinese goes by characters, because two writers seldom cut a compound alike. */
    private static void addWords(String words, Set<String> parts) {
        char[] spaced = words.toCharArray();
        for (int i = 0; i < spaced.length; i++) {
            if (Scripts.isHan(spaced[i])) {
                if (PARTICLES.indexOf(spaced[i]) < 0) {
                    parts.add(String.valueOf(spaced[i]));
                }
                spaced[i] = ' ';
            }
        }
        String rest = new String(spaced);
        for (Term term : rest.isBlank() ? List.<Term>of() : Terms.all(rest)) {
            boolean letterAsName = term.span().length() == 1
                    && term.span().start() > 0
                    && rest.charAt(term.span().start()) == 'A';
            if (!term.stop() || letterAsName) {
                parts.add(term.stem());
            }
        }
    }

    public static boolean isAttribute(String part) {
        return part.charAt(0) == ATTRIBUTE.charAt(0);
    }

    public static boolean isCondition(String part) {
        return part.charAt(0) == CONDITION.charAt(0);
    }

    static String attribute(String name) {
        return ATTRIBUTE + name;
    }

    public boolean is(KeyWord trait) {
        return traits.contains(trait);
    }

    public boolean isEmpty() {
        return parts.isEmpty();
    }

    /** It names an attribute that is known to have one value at a time. */
    public boolean hasAttribute() {
        for (String part : parts) {
            if (isAttribute(part) && Vocabulary.ATTRIBUTE_NAMES.containsKey(part.substring(1))) {
                return true;
            }
        }
        return false;
    }

    boolean isProperName() {
        return !isEmpty()
                && traits.isEmpty()
                && parts.stream().noneMatch(part -> isAttribute(part) || isCondition(part));
    }

    /** Roughly how many words it has; a Chinese word is about two characters. */
    public double size() {
        return parts.stream()
                .mapToDouble(part -> Scripts.isHan(part.charAt(0)) ? 0.5 : 1)
                .sum();
    }

    /** Other words, in both languages, for its attributes. */
    public List<String> synonyms() {
        return parts.stream()
                .filter(Key::isAttribute)
                .flatMap(part -> Vocabulary.ATTRIBUTE_NAMES.getOrDefault(part.substring(1), List.of()).stream())
                .toList();
    }

    public Key plus(Key other) {
        if (other.isEmpty() || isEmpty()) {
            return other.isEmpty() ? this : other;
        }
        Set<String> allParts = new TreeSet<>(parts);
        allParts.addAll(other.parts);
        Set<KeyWord> allTraits = EnumSet.noneOf(KeyWord.class);
        allTraits.addAll(traits);
        allTraits.addAll(other.traits);
        return new Key(allParts, allTraits);
    }

    Key with(String part) {
        return plus(new Key(Set.of(part), Set.of()));
    }

    Key without(String part) {
        Set<String> rest = new TreeSet<>(parts);
        rest.remove(part);
        return new Key(rest, traits);
    }
}
