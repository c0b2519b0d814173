package ghostlight.slots.facts.figures;

import ghostlight.model.Span;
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
import ghostlight.slots.facts.prose.Token.Kind;
import ghostlight.slots.facts.prose.Topics;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads each value in a sentence together with what it is the value of. */
public final class FigureReader {
    private static final Phrasebook<FigureWord> BOOK = Marks.book("figures.txt", FigureWord.class);

    private static final Set<String> PURPOSE = Set.of("to", "and", "so");
    private static final Set<String> OPERATORS = Set.of("=", "≡", "^", "×", "√", "∑", "≤", "≥");
    private static final int NEAR_WORDS = 2;
    private static final int NEAR_CHARACTERS = 4;

    /** A sentence with more values than this is a table. */
    private static final int MAX_MEASURES = 10;

    private final Sentence sentence;
    private final Marks<FigureWord> marks;
    private final List<Measure> measures;
    private final Traits traits;

    private FigureReader(Sentence sentence, BiFunction<Sentence, Marks<FigureWord>, List<Measure>> finder) {
        this.sentence = sentence;
        this.marks = new Marks<>(BOOK, sentence);
        this.measures = finder.apply(sentence, marks);
        this.traits = new Traits(sentence, marks, measures);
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
        boolean formula = !Collections.disjoint(sentence.words(sentence.whole()), OPERATORS)
                && measure.counted().length() < 2;
        boolean asked = Mood.asks(sentence, clause) || marks.is(clause.from(), FigureWord.REQUEST);
        boolean owned = (sentence.has(before, Sign.OWN) || marks.has(clause, FigureWord.TALLY))
                && !sentence.is(0, Sign.SUPPOSING);
        boolean over = sentence.has(before, Sign.CEASED) || Mood.of(sentence, before.to()) == Mood.PAST;
        return !over
                && !traits.isDeparted(measure)
                && !traits.isDifference(measure)
                && !supposed
                && !formula
                && (owned || !asked);
    }

    private Figure figure(Measure measure, Set<String> background) {
        Range clause = sentence.clause(measure.range().from());
        Range left = neighbours(measure.range().from() - 1, -1, clause);
        Range right =
                neighbours(Math.max(measure.range().to(), measure.counted().to()), 1, clause);
        List<Measure> peers = traits.peersOf(measure);
        return new Figure(
                subjectOf(measure, clause),
                measure,
                written(measure, clause, List.of(measure.counted(), left, right)),
                naming(measure, left, right, background),
                traits.periodOf(measure),
                traits.of(measure),
                peers.stream().map(Measure::amount).collect(Collectors.toUnmodifiableSet()),
                measures.stream()
                        .filter(other -> !other.equals(measure))
                        .map(Measure::amount)
                        .collect(Collectors.toUnmodifiableSet()),
                formerOf(measure, peers));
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
        Subject nearest = Subjects.nearest(sentence, measure.range().from());
        boolean ownThing = sentence.is(sentence.skip(clause.from(), Sign.JOINER), Sign.OWN)
                && nearest.kind() == Subject.Kind.NAMED
                && !sentence.text(clause).contains(nearest.name());
        return ownThing ? Subject.SELF : nearest;
    }

    private Naming naming(Measure measure, Range left, Range right, Set<String> background) {
        Set<String> counted = Topics.of(sentence, measure.counted(), this::isFrame);
        List<String> leftwards = new ArrayList<>(Topics.of(sentence, left, this::isFrame));
        Collections.reverse(leftwards);
        Set<String> near = new LinkedHashSet<>(leftwards);
        near.addAll(Topics.of(sentence, right, this::isFrame));
        near.removeAll(counted);
        Set<String> context = new LinkedHashSet<>(Topics.of(sentence, sentence.whole(), this::isScaffolding));
        if (near.isEmpty() && counted.isEmpty()) {
            near.addAll(namedEarlier(sentence.clause(measure.range().from())));
            context.addAll(near);
        }
        leanedOn(measure).ifPresent(previous -> context.addAll(Topics.of(previous, previous.whole())));
        return new Naming(
                counted,
                TermSet.of(near),
                TermSet.of(context),
                background,
                modifiers(),
                namesBeside(measure),
                Bearer.of(sentence, marks, measure.range().from()));
    }

    private Map<String, String> modifiers() {
        Map<String, String> modifiers = new HashMap<>();
        for (int at = 1; at + 1 < sentence.size(); at++) {
            boolean determined = sentence.isAny(at - 1, Sign.ARTICLE, Sign.OWN, Sign.THEIR);
            if (determined && Topics.isContent(sentence, at) && !isFrame(at) && Topics.isContent(sentence, at + 1)) {
                modifiers.put(Topics.stem(sentence.word(at + 1)), Topics.stem(sentence.word(at)));
            }
        }
        return Map.copyOf(modifiers);
    }

    private Figure.Written written(Measure measure, Range clause, List<Range> labels) {
        Range label =
                labels.stream().filter(range -> range.length() > 0).findFirst().orElse(clause);
        if (sentence.word(label.to()).equals("of")
                && Topics.isContent(sentence, label.to() + 1)
                && !isFrame(label.to() + 1)) {
            label = new Range(label.from(), label.to() + 2);
        }
        Span whole = sentence.span(sentence.whole());
        return new Figure.Written(
                sentence.text(measure.range()),
                sentence.span(measure.range()),
                sentence.span(clause),
                sentence.span(statement(measure)),
                new Span(
                        leanedOn(measure)
                                .map(previous -> previous.span(previous.whole()))
                                .orElse(whole)
                                .start(),
                        whole.end()),
                sentence.text(label));
    }

    /** "I've made 150 so far" and "it costs $20" leave it to the sentence before to say what. */
    private Optional<Sentence> leanedOn(Measure measure) {
        int after = measure.range().to();
        boolean bareCount = measure.dimension() == Measure.Dimension.COUNT
                && (sentence.says(after, List.of("of", "them")) || sentence.says(after, List.of("so", "far")));
        boolean inFirstClause = sentence.clause(measure.range().from()).from() == 0;
        return inFirstClause && (bareCount || sentence.word(0).equals("it")) ? sentence.previous() : Optional.empty();
    }

    /** "Which takes 40 minutes" needs the clause before it. */
    private Range statement(Measure measure) {
        Range range = sentence.clause(measure.range().from());
        range = new Range(range.from(), Math.max(range.to(), measure.range().to()));
        while (range.from() > 1
                && (saysLittle(range) || sentence.word(range.from() - 1).equals("which"))) {
            range = new Range(sentence.clause(range.from() - 2).from(), range.to());
        }
        while (range.to() + 1 < sentence.size() && saysLittle(range)) {
            range = new Range(range.from(), sentence.clause(range.to() + 1).to());
        }
        return range;
    }

    private boolean saysLittle(Range range) {
        return Topics.of(sentence, range, this::isFrame).size() < NEAR_WORDS;
    }

    private Set<String> namesBeside(Measure measure) {
        return Topics.of(
                sentence,
                statement(measure),
                at -> measure.range().contains(at) || !(NamedValues.isName(sentence, at) || isRecurringDay(at)));
    }

    private boolean isRecurringDay(int at) {
        return (sentence.is(at, Sign.WEEKDAY) || sentence.is(at, Sign.CONDITION))
                && sentence.word(at).endsWith("s");
    }

    private Figure.@Nullable Former formerOf(Measure measure, List<Measure> peers) {
        return peers.stream()
                .filter(traits::isDeparted)
                .min(Comparator.comparingInt(
                        other -> Math.abs(other.range().from() - measure.range().from())))
                .map(other -> new Figure.Former(sentence.text(other.range()), other.amount()))
                .orElse(null);
    }

    /** For "I have 60 now": the last words of the clause or the sentence before. */
    private List<String> namedEarlier(Range clause) {
        Set<String> terms = Topics.of(sentence, new Range(0, clause.from()), this::isFrame);
        if (terms.isEmpty()) {
            terms = sentence.previous()
                    .map(previous -> Topics.of(previous, previous.whole()))
                    .orElse(Set.of());
        }
        return terms.stream().skip(Math.max(0, terms.size() - NEAR_WORDS)).toList();
    }

    /** The stretch that holds the nearest few telling words on one side of a value, up to a purpose or a subject. */
    private Range neighbours(int start, int step, Range clause) {
        int wanted = sentence.is(start, Kind.HAN) ? NEAR_CHARACTERS : NEAR_WORDS;
        List<Integer> found = new ArrayList<>();
        for (int at = start; clause.contains(at) && found.size() < wanted; at += step) {
            if ((step > 0 && PURPOSE.contains(sentence.word(at)) && !sentence.capital(at + 1))
                    || (!found.isEmpty() && sentence.is(at, Sign.SELF))) {
                break;
            }
            if (Topics.isContent(sentence, at) && !isFrame(at)) {
                found.add(at);
            }
        }
        return found.isEmpty() ? new Range(0, 0) : new Range(Collections.min(found), Collections.max(found) + 1);
    }

    private boolean isFrame(int at) {
        boolean noun = marks.is(at, FigureWord.POSITION)
                || marks.is(at, FigureWord.UNIT)
                || marks.is(at, FigureWord.RANK)
                || marks.is(at, FigureWord.REQUEST)
                || marks.is(at, FigureWord.REACHING)
                || marks.is(at, FigureWord.FEAT);
        return (marks.covers(at) && !noun) || isValue(at);
    }

    private boolean isScaffolding(int at) {
        return marks.is(at, FigureWord.REVISION) || marks.is(at, FigureWord.HEDGE) || isValue(at);
    }

    private boolean isValue(int at) {
        for (Measure measure : measures) {
            if (measure.range().contains(at)) {
                return true;
            }
        }
        boolean inName = sentence.attached(at + 1) && sentence.is(at + 1, Kind.WORD);
        return (sentence.is(at, Kind.NUMBER) && !inName) || sentence.is(at, Sign.MONTH);
    }
}
