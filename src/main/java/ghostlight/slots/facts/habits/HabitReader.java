package ghostlight.slots.facts.habits;

import ghostlight.slots.facts.habits.Habit.Phase;
import ghostlight.slots.facts.people.Subject;
import ghostlight.slots.facts.people.Subjects;
import ghostlight.slots.facts.prose.Marks;
import ghostlight.slots.facts.prose.Mood;
import ghostlight.slots.facts.prose.Phrasebook;
import ghostlight.slots.facts.prose.Range;
import ghostlight.slots.facts.prose.Sentence;
import ghostlight.slots.facts.prose.Sign;
import ghostlight.slots.facts.prose.TermSet;
import ghostlight.slots.facts.prose.Topics;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads "plays the oboe", and "no longer plays the oboe", "gave up the oboe" or "switched from the oboe to the flute". */
public final class HabitReader {
    private static final Phrasebook<Word> BOOK = Marks.book("habits.txt", Word.class);
    private static final Set<String> PRONOUNS = Set.of("it", "them", "him", "her", "that");
    private static final Set<String> PERFECT = Set.of("have", "has");
    private static final Set<String> NEW_SUBJECTS = Set.of("i", "it");

    /** The sections of {@code habits.txt}. */
    private enum Word {
        /** A verb of doing or having, which names no habit by itself. */
        DOING,
        STARTING,
        /** "Switched to". */
        ADOPTING,
        /** "These days". */
        NOWADAYS,
        QUITTING,
        FINISHING,
        /** Stands after what has come to an end. */
        LOST,
        /** "从", which leaves something only before a word of switching. */
        FROM,
        SWITCHING,
        PURPOSE,
        /** "Months", which makes "for" tell how long and not what for. */
        SPAN,
        /** Ends what is given up. */
        END,
        /** Ends it too, unless it belongs to the verb, as in "listening to". */
        PREPOSITION
    }

    private final Sentence sentence;
    private final Marks<Word> marks;

    private HabitReader(Sentence sentence) {
        this.sentence = sentence;
        this.marks = new Marks<>(BOOK, sentence);
    }

    public static List<Habit> read(Sentence sentence) {
        HabitReader reader = new HabitReader(sentence);
        List<Habit> habits = new ArrayList<>();
        for (Range clause : sentence.clauses()) {
            int from = clause.from();
            for (int to = from + 1; to <= clause.to(); to++) {
                if (to == clause.to()
                        || (to + 2 < clause.to()
                                && sentence.word(to).equals("and")
                                && NEW_SUBJECTS.contains(sentence.word(to + 1)))) {
                    Range part = new Range(from, to);
                    reader.event(part).or(() -> reader.state(part)).ifPresent(habits::add);
                    from = to + 1;
                }
            }
        }
        return habits;
    }

    /** A beginning or an end that has a word of its own. */
    private Optional<Habit> event(Range clause) {
        for (Phrasebook.Hit<Word> hit : marks.all()) {
            Range cue = hit.range();
            if (!clause.contains(cue.from()) || Mood.of(sentence, cue.from()) != Mood.HOLDS) {
                continue;
            }
            Optional<Habit> habit = switch (hit.tag()) {
                case QUITTING -> ending(Phase.GIVEN_UP, cue.from(), cue.to(), clause);
                case FINISHING -> ending(Phase.FINISHED, cue.from(), cue.to(), clause);
                case FROM ->
                    marks.first(clause, Word.SWITCHING)
                            .flatMap(switching -> ending(Phase.GIVEN_UP, cue.from(), cue.to(), clause));
                case STARTING, ADOPTING ->
                    Subjects.of(sentence, cue.from())
                            .flatMap(subject -> habit(
                                    subject,
                                    hit.tag() == Word.STARTING ? Phase.BEGUN : Phase.SWITCHED,
                                    new Range(cue.to(), clause.to()),
                                    clause));
                case LOST -> habit(Subject.UNSAID, Phase.GIVEN_UP, new Range(clause.from(), cue.from()), clause);
                default -> Optional.empty();
            };
            if (habit.isPresent()) {
                return habit;
            }
        }
        return Optional.empty();
    }

    private Optional<Habit> state(Range clause) {
        int verb = Subjects.predicateOf(sentence, clause);
        if (verb >= clause.to() || isOneOff(verb)) {
            return Optional.empty();
        }
        boolean ceased = sentence.has(clause, Sign.CEASED)
                || sentence.word(clause.to() - 1).equals("了");
        Mood mood = Mood.of(sentence, verb);
        if (mood == Mood.PAST || (mood == Mood.DENIED && ceased)) {
            return ending(Phase.GIVEN_UP, verb, verb, clause);
        }
        Phase phase = mood == Mood.DENIED ? Phase.ABSENT : phaseOf(verb, clause);
        return mood == Mood.UNREAL
                ? Optional.empty()
                : Subjects.of(sentence, verb)
                        .flatMap(subject -> habit(subject, phase, new Range(verb, clause.to()), clause));
    }

    private Phase phaseOf(int verb, Range clause) {
        Range modifiers = new Range(Mood.modifiersBefore(sentence, verb), verb);
        if (marks.has(modifiers, Word.NOWADAYS) || marks.is(clause.to() - 1, Word.NOWADAYS)) {
            return Phase.SWITCHED;
        }
        if (sentence.has(modifiers, Sign.NOW)) {
            return Phase.BEGUN;
        }
        boolean progressive = sentence.word(verb).endsWith("ing")
                || sentence.words(modifiers).contains("正")
                || sentence.word(verb).equals("在");
        return progressive ? Phase.UNDER_WAY : Phase.USUAL;
    }

    /** Whether a verb tells of one past event. */
    private boolean isOneOff(int verb) {
        List<String> modifiers = sentence.words(new Range(Mood.modifiersBefore(sentence, verb), verb));
        boolean passive = modifiers.contains("is") || modifiers.contains("am");
        return (Topics.isPast(sentence.word(verb)) && !passive)
                || modifiers.contains("did")
                || (modifiers.contains("was") && Collections.disjoint(modifiers, PERFECT));
    }

    private Optional<Habit> ending(Phase phase, int verb, int from, Range clause) {
        int to = from;
        int object = verb == from || sentence.word(from).endsWith("ing") ? from + 2 : from;
        while (to < clause.to()
                && !(endsThing(to, object) && !termsOf(new Range(from, to)).isEmpty())) {
            to++;
        }
        Range words = new Range(from < to && sentence.word(from).equals("了") ? from + 1 : from, to);
        return Subjects.of(sentence, verb).flatMap(subject -> habit(subject, phase, words, clause));
    }

    private boolean endsThing(int at, int object) {
        return (at >= object && marks.is(at, Word.PREPOSITION))
                || marks.is(at, Word.END)
                || marks.is(at, Word.SWITCHING)
                || sentence.is(at, Sign.TIME);
    }

    private Optional<Habit> habit(Subject subject, Phase phase, Range words, Range clause) {
        TermSet topic = termsOf(words);
        if (topic.isEmpty() || (topic.size() == 1 && sentence.has(words, PRONOUNS))) {
            return Optional.empty();
        }
        TermSet purpose = marks.first(words, Word.PURPOSE)
                .filter(cue -> !termsOf(new Range(words.from(), cue.from())).isEmpty()
                        && !marks.has(new Range(cue.to(), words.to()), Word.SPAN))
                .map(cue -> termsOf(new Range(cue.to(), words.to())))
                .orElse(TermSet.EMPTY);
        TermSet names = Topics.of(sentence, words, at -> !sentence.isName(at));
        return Optional.of(
                new Habit(subject, phase, sentence.span(words), sentence.span(clause), topic, purpose, names));
    }

    private TermSet termsOf(Range range) {
        return Topics.of(sentence, range, at -> marks.is(at, Word.DOING));
    }
}
