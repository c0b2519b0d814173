package ghostlight.slots.facts.habits;

import ghostlight.slots.facts.people.Subjects;
import ghostlight.slots.facts.prose.Marks;
import ghostlight.slots.facts.prose.Mood;
import ghostlight.slots.facts.prose.Phrasebook;
import ghostlight.slots.facts.prose.Range;
import ghostlight.slots.facts.prose.Sentence;
import ghostlight.slots.facts.prose.Sign;
import ghostlight.slots.facts.prose.Topics;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads "plays the oboe", and "no longer plays the oboe", "gave up the oboe" or "switched from the oboe to the flute". */
public final class HabitReader {
    private static final Phrasebook<Word> BOOK = Marks.book("habits.txt", Word.class);

    /** The sections of {@code habits.txt}. */
    private enum Word {
        /** A verb of doing or having, which names no habit by itself. */
        DOING,
        /** Stands before what is given up. */
        QUITTING,
        /** Ends what is given up. */
        END
    }

    private final Sentence sentence;
    private final Marks<Word> marks;

    private HabitReader(Sentence sentence) {
        this.sentence = sentence;
        this.marks = new Marks<>(BOOK, sentence);
    }

    public static List<Habit> read(Sentence sentence) {
        HabitReader reader = new HabitReader(sentence);
        return sentence.clauses().stream()
                .flatMap(clause -> reader.habitIn(clause).stream())
                .toList();
    }

    private Optional<Habit> habitIn(Range clause) {
        Optional<Range> quitting = marks.first(clause, Word.QUITTING);
        if (quitting.isPresent()) {
            Range cue = quitting.get();
            return Mood.of(sentence, cue.from()) == Mood.HOLDS
                    ? habit(true, cue.from(), upToEnd(cue.to(), clause), clause)
                    : Optional.empty();
        }
        int verb = verbIn(clause);
        if (verb < 0) {
            return Optional.empty();
        }
        return switch (Mood.of(sentence, verb)) {
            case HOLDS -> habit(false, verb, new Range(verb, clause.to()), clause);
            case PAST -> habit(true, verb, upToEnd(verb, clause), clause);
            case DENIED ->
                sentence.has(clause, Sign.CEASED) ? habit(true, verb, upToEnd(verb, clause), clause) : Optional.empty();
            case UNREAL -> Optional.empty();
        };
    }

    /** A known verb, or whatever follows "no longer" or "used to"; -1 if there is neither. */
    private int verbIn(Range clause) {
        for (int at = clause.from(); at < clause.to(); at++) {
            boolean afterEnding = sentence.isAny(at - 1, Sign.CEASED, Sign.FORMERLY)
                    && !sentence.isAny(at, Sign.CEASED, Sign.FORMERLY);
            int next = sentence.skip(at + 1, Sign.ADVERB);
            boolean auxiliary = Topics.isPast(sentence.word(next)) || sentence.is(next, Sign.AUXILIARY);
            if (afterEnding || (marks.is(at, Word.DOING) && !auxiliary && !sentence.is(at, Sign.SELF))) {
                return at;
            }
        }
        return -1;
    }

    private Optional<Habit> habit(boolean ended, int verb, Range words, Range clause) {
        Set<String> topic = termsOf(words);
        if (topic.isEmpty()) {
            return Optional.empty();
        }
        return Subjects.of(sentence, verb)
                .map(subject -> new Habit(subject, ended, sentence.text(words), sentence.span(clause), topic));
    }

    private Range upToEnd(int from, Range clause) {
        int to = from;
        while (to < clause.to()
                && !(marks.is(to, Word.END) && !termsOf(new Range(from, to)).isEmpty())) {
            to++;
        }
        return new Range(from, to);
    }

    private Set<String> termsOf(Range range) {
        return Topics.of(sentence, range, at -> marks.is(at, Word.DOING));
    }
}
