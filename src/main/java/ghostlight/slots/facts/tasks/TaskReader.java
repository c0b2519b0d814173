package ghostlight.slots.facts.tasks;

import ghostlight.slots.facts.people.Subject;
import ghostlight.slots.facts.people.Subjects;
import ghostlight.slots.facts.prose.Marks;
import ghostlight.slots.facts.prose.Mood;
import ghostlight.slots.facts.prose.Phrasebook;
import ghostlight.slots.facts.prose.Range;
import ghostlight.slots.facts.prose.Sentence;
import ghostlight.slots.facts.prose.Sign;
import ghostlight.slots.facts.prose.TermSet;
import ghostlight.slots.facts.prose.Token;
import ghostlight.slots.facts.prose.Topics;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads the things to do in a sentence, and the news that one is done. */
public final class TaskReader {
    private static final Phrasebook<Word> BOOK = Marks.book("tasks.txt", Word.class);
    private static final Set<String> HAVING = Set.of("have", "has", "got", "有");
    private static final int MAX_TITLE = 16;

    /** The sections of {@code tasks.txt}. */
    private enum Word {
        /** Stands before what is to be done. */
        OPEN,
        /** A noun for something in a diary. */
        APPOINTMENT,
        /** Says that something is in a diary. */
        BOOKED,
        CLOSED,
        /** Takes something off a list, even when put as a request. */
        REMOVAL,
        /** A list of things to do. */
        LIST,
        /** Words that go with any task. */
        VAGUE,
        /** Starts a task's purpose or time. */
        END
    }

    private final Sentence sentence;
    private final Marks<Word> marks;

    private TaskReader(Sentence sentence) {
        this.sentence = sentence;
        this.marks = new Marks<>(BOOK, sentence);
    }

    public static List<Task> read(Sentence sentence) {
        TaskReader reader = new TaskReader(sentence);
        return sentence.clauses().stream()
                .filter(clause -> !Mood.asks(sentence, clause))
                .flatMap(clause -> reader.taskIn(clause).stream())
                .toList();
    }

    private Optional<Task> taskIn(Range clause) {
        Optional<Range> open = marks.first(clause, Word.OPEN);
        Optional<Range> closed = marks.first(clause, Word.CLOSED)
                .filter(cue -> open.isEmpty() || cue.from() < open.get().from())
                .filter(cue -> Mood.of(sentence, cue.from()) == Mood.HOLDS)
                .or(() -> marks.first(clause, Word.REMOVAL)
                        .filter(cue -> marks.has(clause, Word.LIST) || open.isEmpty()));
        if (closed.isPresent()) {
            return task(Task.State.CLOSED, closed.get().from(), clause, clause);
        }
        if (open.isPresent()) {
            int start = open.get().from();
            Range before = new Range(Mood.modifiersBefore(sentence, start), start);
            boolean dropped = sentence.has(before, Sign.CEASED, Sign.NEGATION);
            Range title = new Range(open.get().to(), clause.to());
            return dropped
                    ? task(Task.State.CLOSED, start, title, clause)
                    : Subjects.of(sentence, start).flatMap(subject -> task(Task.State.OPEN, start, title, clause));
        }
        return appointment(clause).or(() -> told(clause));
    }

    /** "I have a dentist appointment on Friday". */
    private Optional<Task> appointment(Range clause) {
        for (int at = clause.from(); at < clause.to(); at++) {
            boolean has = HAVING.contains(sentence.word(at))
                    && (sentence.isAny(at + 1, Sign.ARTICLE, Sign.OWN) || sentence.is(at, Token.Kind.HAN));
            Range rest = new Range(at + 1, clause.to());
            if (has && (marks.has(rest, Word.APPOINTMENT) || marks.has(rest, Word.BOOKED))) {
                return task(Task.State.OPEN, at, rest, clause);
            }
        }
        return Optional.empty();
    }

    private Optional<Task> told(Range clause) {
        for (int at = clause.from(); at < clause.to(); at++) {
            if (Topics.isPast(sentence.word(at)) && Topics.isContent(sentence, at)) {
                boolean done = Mood.of(sentence, at) == Mood.HOLDS
                        && Subjects.of(sentence, at).isPresent();
                return done ? task(Task.State.TOLD, at, new Range(at, clause.to()), clause) : Optional.empty();
            }
        }
        return Optional.empty();
    }

    private Optional<Task> task(Task.State state, int verb, Range words, Range clause) {
        Range title = new Range(words.from(), endOfTitle(words));
        TermSet core = termsOf(state == Task.State.CLOSED ? words : title);
        if (core.isEmpty()) {
            return Optional.empty();
        }
        Subject subject = Subjects.nearest(sentence, verb);
        return Optional.of(
                new Task(subject, state, sentence.span(title), sentence.span(clause), core, termsOf(clause)));
    }

    private int endOfTitle(Range words) {
        int limit = Math.min(words.to(), words.from() + MAX_TITLE);
        for (int at = words.from() + 1; at < limit; at++) {
            boolean ends = marks.is(at, Word.END) || marks.is(at, Word.BOOKED) || sentence.is(at, Sign.TIME);
            if (ends && termsOf(new Range(words.from(), at)).size() > 1) {
                return at;
            }
        }
        return limit;
    }

    private TermSet termsOf(Range range) {
        return Topics.of(
                sentence,
                range,
                at -> marks.is(at, Word.LIST)
                        || marks.is(at, Word.VAGUE)
                        || marks.is(at, Word.CLOSED)
                        || marks.is(at, Word.REMOVAL)
                        || sentence.isAny(at, Sign.MONTH, Sign.WEEKDAY));
    }
}
