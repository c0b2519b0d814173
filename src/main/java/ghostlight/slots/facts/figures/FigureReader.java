package ghostlight.slots.facts.figures;

import ghostlight.slots.facts.people.Subject;
import ghostlight.slots.facts.people.Subjects;
import ghostlight.slots.facts.prose.Marks;
import ghostlight.slots.facts.prose.Mood;
import ghostlight.slots.facts.prose.Phrasebook;
import ghostlight.slots.facts.prose.Range;
import ghostlight.slots.facts.prose.Sentence;
import ghostlight.slots.facts.prose.Sentences;
import ghostlight.slots.facts.prose.Sign;
import ghostlight.slots.facts.prose.TermSet;
import ghostlight.slots.facts.prose.Topics;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Reads each value in a sentence together with what it is the value of. */
public final class FigureReader {
    private static final Phrasebook<FigureWord> BOOK = Marks.book("figures.txt", FigureWord.class);

    private static final Set<String> OPERATORS = Set.of("=", "≡", "^", "×", "√", "∑", "≤", "≥");
    /** A sentence with more values than this is a table. */
    private static final int MAX_MEASURES = 10;

    private final Sentence sentence;
    private final Marks<FigureWord> marks;
    private final List<Measure> measures;
    private final Changes changes;
    private final Traits traits;

    private FigureReader(Sentence sentence, BiFunction<Sentence, Marks<FigureWord>, List<Measure>> finder) {
        this.sentence = sentence;
        this.marks = new Marks<>(BOOK, sentence);
        this.measures = finder.apply(sentence, marks);
        this.changes = new Changes(sentence, marks, measures);
        this.traits = new Traits(sentence, marks, changes);
    }

    /** The figures of a sentence, whose memory has the terms {@code background}. */
    public static List<Figure> read(Sentence sentence, Set<String> background) {
        return new FigureReader(sentence, (same, marks) -> new Measures(same, marks).all()).figures(background);
    }

    /** The names in a text, each read as the value of what stands around it. */
    public static List<Figure> namesIn(String text) {
        List<Sentence> sentences = Sentences.of(text);
        Set<String> background = Topics.of(sentences);
        return sentences.stream()
                .map(sentence -> new FigureReader(sentence, (same, marks) -> NamedValues.in(same)))
                .flatMap(reader -> reader.figures(background).stream())
                .toList();
    }

    private List<Figure> figures(Set<String> background) {
        if (measures.isEmpty() || measures.size() > MAX_MEASURES) {
            return List.of();
        }
        return measures.stream()
                .filter(this::isStated)
                .map(measure -> figure(measure, background))
                .toList();
    }

    /** Whether a value is put forward as a fact, and not supposed, asked for or calculated with. */
    private boolean isStated(Measure measure) {
        Range clause = sentence.clause(measure.range().from());
        Range before = new Range(clause.from(), measure.range().from());
        int hedged = marks.is(before.to() - 1, FigureWord.HEDGE) ? before.to() - 1 : before.to();
        boolean presumed = sentence.word(before.to() - 1).equals("all") || sentence.is(before.to() - 1, Sign.OWN);
        boolean supposed = !presumed && sentence.has(new Range(before.from(), hedged), Sign.SUPPOSING);
        boolean formula =
                sentence.has(sentence.whole(), OPERATORS) && measure.counted().length() < 2;
        boolean asked = Mood.asks(sentence, clause) || marks.is(clause.from(), FigureWord.REQUEST);
        boolean owned = (sentence.has(before, Sign.OWN) || marks.has(clause, FigureWord.TALLY))
                && !sentence.is(0, Sign.SUPPOSING);
        boolean over = sentence.has(before, Sign.CEASED) || Mood.of(sentence, before.to()) == Mood.PAST;
        // "10 of my records are scratched" does not say how many there are.
        boolean part = hedged == clause.from()
                && sentence.word(measure.range().to()).equals("of")
                && sentence.is(measure.range().to() + 1, Sign.OWN);
        return !over
                && !part
                && !changes.isDeparted(measure)
                && !changes.isDifference(measure)
                && !supposed
                && !formula
                && (owned || !asked);
    }

    private Figure figure(Measure measure, Set<String> background) {
        Range clause = sentence.clause(measure.range().from());
        Surroundings around = new Surroundings(sentence, marks, measures, measure);
        List<Measure> peers = changes.peersOf(measure);
        return new Figure(
                subjectOf(measure, clause),
                measure,
                around.written(),
                around.naming(background),
                traits.periodOf(measure),
                traits.of(measure),
                amountsOf(peers, null),
                amountsOf(measures, measure),
                changes.formerOf(measure));
    }

    /** Whoever merely raised or moved a value is not the one whose value it is, nor is someone named before "my". */
    private Subject subjectOf(Measure measure, Range clause) {
        int verb = Subjects.predicateOf(sentence, clause);
        boolean onlyTheCause = marks.is(verb, FigureWord.REVISION)
                && sentence.capital(verb - 1)
                && !sentence.has(clause, Sign.THEIR, Sign.SELF)
                && Topics.isContent(sentence, sentence.skip(verb + 1, Sign.STOP))
                && !marks.is(verb + 1, FigureWord.ARRIVAL);
        if (onlyTheCause) {
            return Subject.UNSAID;
        }
        Optional<Subject> stranger = Subjects.strangerOpening(
                sentence, new Range(clause.from(), measure.range().from()));
        if (stranger.isPresent()) {
            return stranger.get();
        }
        Subject nearest = Subjects.nearest(sentence, measure.range().from());
        boolean ownThing = sentence.is(sentence.skip(clause.from(), Sign.JOINER), Sign.OWN)
                && nearest.kind() == Subject.Kind.NAMED
                && !sentence.text(clause).contains(nearest.name());
        return ownThing ? Subject.SELF : nearest;
    }

    private static TermSet amountsOf(List<Measure> measures, @Nullable Measure leftOut) {
        Set<String> amounts = new HashSet<>();
        for (Measure measure : measures) {
            if (leftOut == null || measure.range().from() != leftOut.range().from()) {
                amounts.add(measure.amount());
            }
        }
        return TermSet.of(amounts);
    }
}
