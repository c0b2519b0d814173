package ghostlight.slots.facts.profile;

import ghostlight.slots.facts.people.Subjects;
import ghostlight.slots.facts.prose.Mood;
import ghostlight.slots.facts.prose.Phrasebook;
import ghostlight.slots.facts.prose.Range;
import ghostlight.slots.facts.prose.Sentence;
import ghostlight.slots.facts.prose.Sign;
import ghostlight.slots.facts.prose.Token.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads "my X is Y", "Y is her X", "X: Y" and "我的X是Y". */
final class Possessions {
    /** Sections name the attribute that a noun stands for; those under "one" are their own. */
    private static final Phrasebook<String> NOUNS = Phrasebook.of("nouns.txt", section -> section);

    private static final String ONE = "one";
    private static final Set<String> NEW = Set.of("new", "新");
    private static final Set<String> OLD = Set.of("old", "former", "previous", "last", "first", "旧");
    private static final Set<String> CURRENT = Set.of("current", "main", "primary");
    private static final Pattern NUMBER = Pattern.compile("\\d|[一二两三四五六七八九][十百千万]");
    private static final int MAX_NOUN = 6;

    private Possessions() {}

    static List<Fact> read(Sentence sentence, List<Copulas.Copula> copulas) {
        List<Fact> facts = new ArrayList<>();
        for (Copulas.Copula copula : copulas) {
            forwards(sentence, copula).or(() -> backwards(sentence, copula)).ifPresent(facts::add);
        }
        for (int at = 0; at < sentence.size(); at++) {
            if (sentence.isAny(at, Sign.OWN, Sign.THEIR) && NEW.contains(sentence.word(at + 1))) {
                apposition(sentence, at + 1).ifPresent(facts::add);
            }
        }
        return facts;
    }

    /** As in "my new dentist, Dr. Amari". */
    private static Optional<Fact> apposition(Sentence sentence, int from) {
        return NOUNS.at(sentence.tokens(), from + 1).flatMap(noun -> {
            int end = noun.range().to();
            int value = sentence.word(end).equals(",") ? end + 1 : end;
            return sentence.capital(value)
                    ? fact(
                            sentence,
                            new Range(from, end),
                            new Copulas.Copula(end - 1, Tense.BECOMES, value, null),
                            value)
                    : Optional.empty();
        });
    }

    private static Optional<Fact> forwards(Sentence sentence, Copulas.Copula copula) {
        int end = Mood.modifiersBefore(sentence, copula.start());
        int from = end;
        while (end - from < MAX_NOUN && isNounWord(sentence, from - 1)) {
            from--;
        }
        int first = sentence.is(end - 1, Kind.HAN) ? knownStart(sentence, from, end) : from;
        boolean ownLabel = sentence.word(copula.start()).equals(":")
                && first > 0
                && !sentence.word(first - 1).equals("'s");
        return ownLabel ? Optional.empty() : fact(sentence, new Range(first, end), copula, copula.value());
    }

    private static Optional<Fact> backwards(Sentence sentence, Copulas.Copula copula) {
        int from = copula.value() + 1;
        int to = sentence.clause(from).to();
        if (!sentence.isAny(copula.value(), Sign.OWN, Sign.THEIR) || to <= from || to - from > 2) {
            return Optional.empty();
        }
        int value = sentence.clause(copula.start()).from();
        return sentence.capital(value) && !sentence.is(value, Sign.STOP)
                ? fact(sentence, new Range(from, to), copula, value).filter(fact -> fact.footing() == Fact.Footing.FIRM)
                : Optional.empty();
    }

    private static Optional<Fact> fact(Sentence sentence, Range phrase, Copulas.Copula copula, int valueStart) {
        String first = sentence.word(phrase.from());
        boolean dated = NEW.contains(first) || OLD.contains(first) || CURRENT.contains(first);
        Range noun = new Range(dated ? phrase.from() + 1 : phrase.from(), phrase.to());
        if (noun.length() <= 0 || Favourites.namedIn(sentence, noun)) {
            return Optional.empty();
        }
        Tense tense = OLD.contains(first) ? Tense.WAS : copula.tense();
        Tense worded = NEW.contains(first) && tense == Tense.HOLDS ? Tense.NOW : tense;
        return Subjects.owning(sentence, phrase.from())
                .flatMap(owner -> Assertion.of(sentence, copula.start(), owner, worded))
                .flatMap(assertion -> fact(assertion, noun, valueStart, phrase.from() == 0))
                .map(fact -> fact.from(copula.former()));
    }

    private static Optional<Fact> fact(Assertion assertion, Range noun, int valueStart, boolean bare) {
        Sentence sentence = assertion.sentence();
        boolean chinese = sentence.is(noun.from(), Kind.HAN);
        List<Phrasebook.Hit<String>> heads = NOUNS.find(sentence.tokens()).stream()
                .filter(hit -> hit.range().to() == noun.to()
                        && noun.contains(hit.range().from()))
                .toList();
        for (Phrasebook.Hit<String> head : heads) {
            Optional<Value> value = head.range().equals(noun) && !head.tag().equals(ONE)
                    ? Values.of(head.tag(), sentence, valueStart).filter(found -> identifies(sentence, found))
                    : Optional.empty();
            if (value.isPresent()) {
                Fact fact = assertion.states(Attribute.known(head.tag(), chinese), value.get());
                return Optional.of(bare ? fact.with(Fact.Footing.LABEL) : fact);
            }
        }
        boolean listed = heads.stream()
                .anyMatch(head -> head.tag().equals(ONE) || head.range().length() < noun.length());
        if (bare || (!listed && (!heads.isEmpty() || isOneOfMany(sentence, noun)))) {
            return Optional.empty();
        }
        Attribute attribute = Attribute.named(String.join(" ", sentence.words(noun)), sentence.text(noun));
        Optional<Value> value = Values.name(sentence, valueStart)
                .filter(name -> listed || ((!sentence.uncased() || chinese) && !isAFigure(sentence, name)))
                .or(() -> listed ? Values.phrase(sentence, valueStart) : Optional.empty());
        return value.filter(found -> identifies(sentence, found))
                .map(found ->
                        assertion.states(attribute, found).with(listed ? Fact.Footing.FIRM : Fact.Footing.UNLISTED));
    }

    /** Amounts and days are compared as figures. */
    private static boolean isAFigure(Sentence sentence, Value value) {
        return NUMBER.matcher(value.text()).find()
                || (sentence.is(value.range().from(), Kind.HAN) && sentence.has(value.range(), Sign.WEEKDAY));
    }

    /** Whether a value says which one it is, and not how it is doing. */
    private static boolean identifies(Sentence sentence, Value value) {
        int first = value.range().from();
        String word = sentence.word(first);
        boolean participle = sentence.is(first, Kind.WORD) && (word.endsWith("ing") || word.endsWith("ed"));
        return sentence.capital(first) || !(participle || sentence.has(value.range(), Sign.OPINION, Sign.LIGHT));
    }

    private static boolean isOneOfMany(Sentence sentence, Range noun) {
        return sentence.word(noun.to() - 1).endsWith("s") || sentence.has(noun, Sign.ACQUAINTANCE, Sign.LIGHT);
    }

    /** Chinese needs no "的" before a noun, so a known noun is cut from the name before it. */
    private static int knownStart(Sentence sentence, int from, int end) {
        if (sentence.word(from - 1).equals("的")) {
            return from;
        }
        int start = NOUNS.find(sentence.tokens()).stream()
                .map(Phrasebook.Hit::range)
                .filter(range -> range.to() == end)
                .mapToInt(Range::from)
                .min()
                .orElse(end);
        return NEW.contains(sentence.word(start - 1)) ? start - 1 : start;
    }

    private static boolean isNounWord(Sentence sentence, int at) {
        boolean worded = sentence.is(at, Kind.WORD) || sentence.is(at, Kind.HAN) || sentence.is(at, Kind.NUMBER);
        boolean hyphen = sentence.word(at).equals("-") && !sentence.breaks(at);
        return (worded || hyphen) && !sentence.isAny(at, Sign.STOP, Sign.AUXILIARY);
    }
}
