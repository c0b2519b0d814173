package ghostlight.slots.facts.profile;

import ghostlight.slots.facts.people.Subject;
import ghostlight.slots.facts.people.Subjects;
import ghostlight.slots.facts.prose.Mood;
import ghostlight.slots.facts.prose.Phrasebook;
import ghostlight.slots.facts.prose.Range;
import ghostlight.slots.facts.prose.Sentence;
import ghostlight.slots.facts.prose.Sign;
import ghostlight.slots.facts.prose.Token.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads a person's favourite of some kind, whether the value stands before or after the word. */
final class Favourites {
    private static final Phrasebook<String> WORDS = Phrasebook.of("favourites.txt", section -> section);
    private static final String FAVOURITE = "favourite";
    private static final Set<String> ONE_AMONG_SEVERAL = Set.of("of", "among", "a", "another", "least", "second");
    private static final Set<String> KINDS_WITH_VALUES = Set.of("color", "sport", "drink", "season");

    private final Sentence sentence;
    private final List<Vocabulary.Entry> entries;
    private final List<Copulas.Copula> copulas;

    private Favourites(Sentence sentence, List<Vocabulary.Entry> entries, List<Copulas.Copula> copulas) {
        this.sentence = sentence;
        this.entries = entries;
        this.copulas = copulas;
    }

    static List<Fact> read(Sentence sentence, List<Vocabulary.Entry> entries, List<Copulas.Copula> copulas) {
        Favourites favourites = new Favourites(sentence, entries, copulas);
        List<Fact> facts = new ArrayList<>();
        int taken = 0;
        for (Phrasebook.Hit<String> hit : WORDS.find(sentence.tokens())) {
            if (hit.tag().equals(FAVOURITE) && hit.range().from() >= taken) {
                taken = hit.range().to();
                favourites.fact(hit.range()).ifPresent(facts::add);
            }
        }
        return facts;
    }

    static boolean namedIn(Sentence sentence, Range noun) {
        return WORDS.find(sentence.tokens()).stream()
                .anyMatch(hit -> hit.tag().equals(FAVOURITE)
                        && hit.range().from() < noun.to()
                        && hit.range().to() >= noun.from());
    }

    private Optional<Fact> fact(Range cue) {
        int owner = cue.from() - 1;
        if (ONE_AMONG_SEVERAL.contains(sentence.word(owner))
                || ONE_AMONG_SEVERAL.contains(sentence.word(owner - 1))
                || sentence.words(sentence.clause(cue.from())).contains("之")) {
            return Optional.empty();
        }
        Optional<Phrasebook.Hit<String>> known = WORDS.at(sentence.tokens(), cue.to());
        Range noun = known.map(Phrasebook.Hit::range)
                .filter(range -> !narrowed(range))
                .or(() -> Values.phrase(sentence, cue.to()).map(Value::range))
                .filter(range -> range.from() == cue.to())
                .orElse(new Range(cue.to(), cue.to()));
        Optional<Value> before = valueBefore(cue);
        String kind = known.filter(hit -> hit.range().equals(noun))
                .map(Phrasebook.Hit::tag)
                .orElseGet(() -> noun.length() == 0 ? kindOf(before, noun) : String.join(" ", sentence.words(noun)));
        if (kind.isEmpty() || (kind.endsWith("s") && known.isEmpty())) {
            return Optional.empty();
        }
        Optional<Copulas.Copula> copula = copulaAfter(noun);
        Optional<Value> value = KINDS_WITH_VALUES.contains(kind) ? nearest(kind, noun, copula) : Optional.empty();
        value = value.or(() -> copula.flatMap(found -> valueAt(found.value())))
                .or(() -> before)
                .or(() -> known.flatMap(hit -> apposition(noun)));
        return value.flatMap(found ->
                        assertion(cue, copula).map(said -> said.states(attribute(cue, noun, kind), found)))
                .map(fact -> fact.from(copula.map(Copulas.Copula::former).orElse(null)));
    }

    /** Whether the noun goes on, as in "colour scheme". */
    private boolean narrowed(Range noun) {
        return copulaAfter(noun).isEmpty()
                && copulaAfter(new Range(noun.from(), noun.to() + 1)).isPresent()
                && !sentence.isAny(noun.to(), Sign.STOP, Sign.BREAK);
    }

    private Optional<Assertion> assertion(Range cue, Optional<Copulas.Copula> copula) {
        Tense tense = copula.map(Copulas.Copula::tense).orElse(Tense.HOLDS);
        if (tense == Tense.HOLDS && sentence.words(cue).contains("new")) {
            tense = Tense.NOW;
        }
        int before = sentence.is(cue.from() - 1, Sign.OWN) ? cue.from() - 1 : cue.from();
        boolean past =
                sentence.word(before - 1).equals("was") || sentence.words(cue).contains("old");
        Tense worded = past ? Tense.WAS : tense;
        int start = copula.map(Copulas.Copula::start).orElse(before);
        boolean ownerless = sentence.uncased()
                && sentence.is(cue.from(), Kind.WORD)
                && !sentence.isAny(cue.from() - 1, Sign.OWN, Sign.THEIR, Sign.ARTICLE)
                && !sentence.word(cue.from() - 1).endsWith("s");
        return Subjects.owning(sentence, cue.from())
                .or(() -> Optional.of(Subject.UNSAID).filter(subject -> ownerless))
                .flatMap(owner -> Assertion.of(sentence, start, owner, worded));
    }

    private Attribute attribute(Range cue, Range noun, String kind) {
        String word = noun.length() == 0 ? kind : sentence.text(noun);
        String name = sentence.is(cue.from(), Kind.HAN) ? "最喜欢的" + word : "favourite " + word;
        return new Attribute("favourite " + kind, name, List.of(name, "favorite " + word, word), false);
    }

    private Optional<Copulas.Copula> copulaAfter(Range noun) {
        int start = sentence.skip(noun.to(), Sign.ADVERB, Sign.NOW, Sign.FORMERLY, Sign.NEGATION);
        int relative = sentence.word(start).equals("which") ? start + 1 : start;
        return copulas.stream()
                .filter(copula -> copula.start() >= noun.to() && copula.start() <= relative)
                .findFirst();
    }

    private Optional<Value> valueAt(int from) {
        return Values.name(sentence, from)
                .or(() -> Values.phrase(sentence, from))
                .or(() -> restOfClause(from))
                .filter(value -> sentence.capital(value.range().from())
                        || !(sentence.word(from).endsWith("ing")
                                && sentence.is(value.range().to(), Sign.STOP)));
    }

    /** For a name in lower case that is made of function words, such as "the who". */
    private Optional<Value> restOfClause(int from) {
        Range rest = new Range(from, sentence.clause(from).to());
        boolean fits = sentence.uncased()
                && rest.length() > 0
                && rest.length() <= 3
                && Set.of("the", "one", "no").contains(sentence.word(from));
        return fits ? Optional.of(Value.of(sentence, rest)) : Optional.empty();
    }

    /** As in "my favourite band, Low". */
    private Optional<Value> apposition(Range noun) {
        int from = sentence.word(noun.to()).equals(",") ? noun.to() + 1 : noun.to();
        return Values.name(sentence, from);
    }

    /** As in "Low is my favourite band" and "Low, my favourite band". */
    private Optional<Value> valueBefore(Range cue) {
        int end = Mood.modifiersBefore(sentence, Math.max(0, cue.from() - 1));
        if (sentence.isAny(end - 1, Sign.THIRD) || Set.of("it", "that", "which").contains(sentence.word(end - 1))) {
            end -= sentence.word(end - 2).equals(",") ? 2 : 1;
        } else if (sentence.word(end - 1).equals("become")
                || sentence.word(end - 1).equals(",")) {
            end = Mood.modifiersBefore(sentence, end - 1);
        } else if (end == Math.max(0, cue.from() - 1)) {
            return Optional.empty();
        }
        int from = end;
        while (from > 0
                && !sentence.is(from - 1, Kind.MARK)
                && !sentence.isAny(from - 1, Sign.STOP, Sign.ADVERB, Sign.OPENING_VERB)) {
            from--;
        }
        return from < end ? Optional.of(Value.of(sentence, new Range(from, end))) : Optional.empty();
    }

    private String kindOf(Optional<Value> before, Range noun) {
        int after = copulaAfter(noun).map(Copulas.Copula::value).orElse(-1);
        return entries.stream()
                .filter(entry -> KINDS_WITH_VALUES.contains(entry.kind()))
                .filter(entry -> entry.value().range().from() == after
                        || before.filter(value -> value.overlaps(entry.value())).isPresent())
                .map(Vocabulary.Entry::kind)
                .findFirst()
                .orElse("");
    }

    private Optional<Value> nearest(String kind, Range noun, Optional<Copulas.Copula> copula) {
        int from = copula.map(Copulas.Copula::value).orElse(0);
        int anchor = Math.max(from, noun.from());
        return entries.stream()
                .filter(entry ->
                        entry.kind().equals(kind) && entry.value().range().from() >= from)
                .map(Vocabulary.Entry::value)
                .min(Comparator.comparingInt(value -> Math.abs(value.range().from() - anchor)));
    }
}
