package ghostlight.slots.facts.people;

import ghostlight.slots.facts.prose.ChatTurns;
import ghostlight.slots.facts.prose.Mood;
import ghostlight.slots.facts.prose.Range;
import ghostlight.slots.facts.prose.Sentence;
import ghostlight.slots.facts.prose.Sign;
import ghostlight.slots.facts.prose.Token.Kind;
import java.util.Optional;
import java.util.Set;

/** Finds the person before a verb or a noun. Where that is a thing, or cannot be told, it finds none. */
public final class Subjects {

    private static final Set<String> LABEL_ENDS = Set.of(":", "—", "–", "-");
    private static final Set<String> OF = Set.of("'s", "的");

    private static final Set<String> BEFORE_A_THING = Set.of("the", "it", "this", "that", "these", "my", "our");

    private Subjects() {}

    /** The subject of the predicate that starts at a position. */
    public static Optional<Subject> of(Sentence sentence, int predicate) {
        int last = Mood.modifiersBefore(sentence, predicate) - 1;
        if (last < 0) {
            return inherited(sentence, 0);
        }
        if (sentence.word(last).equals("-") && !sentence.breaks(last)) {
            return Optional.empty();
        }
        if (sentence.word(last).equals("who")) {
            return endingAt(sentence, sentence.word(last - 1).equals(",") ? last - 2 : last - 1);
        }
        if (LABEL_ENDS.contains(sentence.word(last)) && Names.is(sentence, last - 1)) {
            return Headings.isSection(sentence, new Range(0, last))
                    ? Optional.of(Subject.UNSAID)
                    : endingAt(sentence, last - 1);
        }
        return sentence.is(last, Sign.JOINER) ? inherited(sentence, last) : endingAt(sentence, last);
    }

    /** Whose the noun that starts at a position is: "my", "her", "Mara's", "我的". */
    public static Optional<Subject> owning(Sentence sentence, int noun) {
        int last = noun - 1;
        if (sentence.is(last, Sign.OWN)) {
            return Optional.of(Subject.SELF);
        }
        if (sentence.is(last, Sign.THEIR)) {
            return inherited(sentence, last);
        }
        if (OF.contains(sentence.word(last))) {
            return endingAt(sentence, Mood.modifiersBefore(sentence, last) - 1);
        }
        return last < 0 || (sentence.is(noun, Kind.HAN) && sentence.is(last, Kind.HAN))
                ? of(sentence, noun)
                : Optional.empty();
    }

    /** The person last spoken of before a position in its sentence, for statements that need not be about anyone. */
    public static Subject nearest(Sentence sentence, int before) {
        for (int at = before - 1; at >= 0; at--) {
            if (sentence.is(at, Sign.THIRD)) {
                return inherited(sentence, at).orElse(Subject.SELF.relative(sentence.word(at)));
            }
            if (isAntecedent(sentence, at, false)) {
                return endingAt(sentence, at).orElse(Subject.SELF.relative(kinEndingAt(sentence, at)));
            }
        }
        return Subject.UNSAID;
    }

    /** "A guy at my gym", if the speaker does nothing in the range. */
    public static Optional<Subject> strangerOpening(Sentence sentence, Range range) {
        int article = sentence.skip(range.from(), Sign.JOINER);
        int noun = sentence.is(article + 1, Sign.ACQUAINTANCE) ? article + 1 : article + 2;
        return sentence.is(article, Sign.ARTICLE)
                        && sentence.is(noun, Sign.ACQUAINTANCE)
                        && !sentence.has(range, Sign.SELF)
                ? Optional.of(Subject.SELF.relative(sentence.word(noun)))
                : Optional.empty();
    }

    /** Where a clause's verb stands, if the clause is about a person: past its subject, adverbs and auxiliaries. */
    public static int predicateOf(Sentence sentence, Range clause) {
        int at = sentence.skip(sentence.skip(clause.from(), Sign.JOINER, Sign.TIME, Sign.NOW), Sign.SELF);
        if (sentence.isAny(at, Sign.OWN, Sign.THEIR, Sign.THIRD)) {
            at = sentence.skip(at + 1, Sign.KIN);
        }
        for (int last = at; Names.is(sentence, last); last++) {
            if (Names.endsSubject(sentence, last)) {
                at = last + 1;
                break;
            }
        }
        return Mood.pastModifiers(sentence, at);
    }

    /** Whether a clause starts with a person who has or does something. */
    public static boolean opens(Sentence sentence, Range clause) {
        int verb = sentence.skip(clause.from() + 1, Sign.ADVERB, Sign.NOW);
        boolean personal = sentence.is(verb, Sign.OPENING_VERB)
                || sentence.word(verb).equals("has")
                || sentence.word(verb).equals("have");
        return personal && endingAt(sentence, clause.from()).isPresent();
    }

    private static Optional<Subject> endingAt(Sentence sentence, int last) {
        if (sentence.is(last, Sign.KIN)) {
            return relative(sentence, last);
        }
        if (sentence.is(last, Sign.ACQUAINTANCE)) {
            return Optional.empty();
        }
        if (sentence.is(last, Sign.SELF)) {
            return Optional.of(Subject.SELF);
        }
        return sentence.is(last, Sign.THIRD) ? inherited(sentence, last) : name(sentence, last);
    }

    private static Optional<Subject> relative(Sentence sentence, int last) {
        return owning(sentence, startOfKin(sentence, last))
                .filter(owner -> owner.relative().isEmpty())
                .map(owner -> owner.relative(kinEndingAt(sentence, last)));
    }

    private static String kinEndingAt(Sentence sentence, int last) {
        return String.join("", sentence.words(new Range(startOfKin(sentence, last), last + 1)));
    }

    private static int startOfKin(Sentence sentence, int last) {
        int first = last;
        while (sentence.is(first - 1, Sign.KIN)) {
            first--;
        }
        return first;
    }

    private static Optional<Subject> name(Sentence sentence, int last) {
        int first = last + 1;
        while (Names.is(sentence, first - 1)) {
            first--;
        }
        Range name = new Range(first, last + 1);
        return Names.isWhole(sentence, name) && !sentence.is(first - 1, Sign.ARTICLE)
                ? Optional.of(Subject.named(sentence.text(name)))
                : Optional.empty();
    }

    /** The person last spoken of before a position, for a pronoun or a verb with no subject of its own. */
    private static Optional<Subject> inherited(Sentence sentence, int before) {
        boolean pronoun = sentence.isAny(before, Sign.THIRD, Sign.THEIR);
        Sentence searched = sentence;
        int from = before;
        for (int sentencesBack = 0; sentencesBack < 3; sentencesBack++) {
            for (int at = from - 1; at >= 0; at--) {
                if (isAntecedent(searched, at, pronoun)) {
                    return endingAt(searched, at);
                }
            }
            if (!pronoun && from > 0 && opensWithThing(searched)) {
                return Optional.empty();
            }
            if (searched.previous().isEmpty()) {
                break;
            }
            searched = searched.previous().get();
            from = searched.size();
        }
        boolean strangers = pronoun && ChatTurns.isInFirstPerson(sentence);
        return strangers ? Optional.empty() : Optional.of(Subject.UNSAID);
    }

    private static boolean isAntecedent(Sentence sentence, int at, boolean pronoun) {
        if (sentence.isAny(at, Sign.KIN, Sign.ACQUAINTANCE)) {
            boolean withinWord = sentence.is(at, Kind.HAN) && sentence.isAny(at + 1, Sign.KIN, Sign.ACQUAINTANCE);
            return !withinWord && (pronoun || Names.precedesVerb(sentence, at));
        }
        if (sentence.is(at, Sign.SELF)) {
            return !pronoun || !Names.isFirstPerson(sentence, at);
        }
        return Names.endsSubject(sentence, at) || (pronoun && Names.endsCompanion(sentence, at));
    }

    private static boolean opensWithThing(Sentence sentence) {
        return BEFORE_A_THING.contains(sentence.word(0)) && !sentence.is(0, Sign.TIME);
    }
}
