package ghostlight.slots.facts.figures;

import ghostlight.slots.facts.figures.Figure.Trait;
import ghostlight.slots.facts.figures.Measure.Dimension;
import ghostlight.slots.facts.people.Subjects;
import ghostlight.slots.facts.prose.ChatTurns;
import ghostlight.slots.facts.prose.Marks;
import ghostlight.slots.facts.prose.Mood;
import ghostlight.slots.facts.prose.Range;
import ghostlight.slots.facts.prose.Sentence;
import ghostlight.slots.facts.prose.Sign;
import ghostlight.slots.facts.prose.Token.Kind;
import ghostlight.slots.facts.prose.Topics;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads from a sentence's wording what part each of its values plays. */
final class Traits {
    private static final Set<String> PASSING = Set.of("passed", "past", "crossed", "topped");
    private static final Set<String> FURTHER = Set.of("second", "another", "other", "also", "另");
    private static final List<Trait> ALL = List.of(Trait.values());
    private static final int PERIOD_REACH = 4;

    private final Sentence sentence;
    private final Marks<FigureWord> marks;
    private final Changes changes;
    private final VerbForms verbs;

    Traits(Sentence sentence, Marks<FigureWord> marks, Changes changes) {
        this.sentence = sentence;
        this.marks = marks;
        this.changes = changes;
        verbs = new VerbForms(sentence);
    }

    Set<Trait> of(Measure measure) {
        int from = measure.range().from();
        Range clause = sentence.clause(from);
        Range before = new Range(clause.from(), from);
        boolean tally = isTally(measure, clause);
        boolean episode = isEpisode(measure, clause, tally);
        boolean unreal = Mood.of(sentence, from) == Mood.UNREAL;
        boolean recurs = periodOf(measure) != null;
        boolean accrued = !recurs && isAccrued(measure, before);
        boolean forAnOccasion = verbs.isUnderWay(before) || sentence.has(clause, Sign.TEMPORARY);
        boolean aimedAt =
                marks.has(before, FigureWord.GOAL) || marks.is(measure.counted().to(), FigureWord.GOAL);

        Set<Trait> traits = EnumSet.noneOf(Trait.class);
        for (Trait trait : ALL) {
            boolean shown = switch (trait) {
                case REVISED -> changes.isRevised(measure);
                case STANDING -> !episode && (tally || !verbs.isPast(from) || verbs.isAmassed(from));
                case EPISODE -> episode;
                case PERSONAL -> Subjects.opens(sentence, clause);
                case OWN -> sentence.has(sentence.whole(), Sign.SELF, Sign.OWN);
                case FIRST_PERSON -> ChatTurns.isInFirstPerson(sentence);
                case UNREAL -> unreal;
                case WISHED -> unreal && !tally && verbs.isGovernedByAWish(from);
                case TALLY -> tally;
                case ACCRUED -> accrued;
                case GOAL -> aimedAt && !tally;
                case FURTHER -> sentence.has(before, FURTHER);
                case OCCASION -> forAnOccasion && !tally && !recurs && !accrued;
                case IN_CHINESE -> sentence.is(clause.from(), Kind.HAN) || sentence.is(clause.to() - 1, Kind.HAN);
            };
            if (shown) {
                traits.add(trait);
            }
        }
        return traits;
    }

    private boolean isTally(Measure measure, Range clause) {
        int from = measure.range().from();
        boolean position = measure.counted().to() == from && marks.is(from - 1, FigureWord.POSITION);
        return position
                || marks.has(clause, FigureWord.TALLY)
                || isFeat(from)
                || isReached(measure)
                || isOrdinal(measure);
    }

    private boolean isAccrued(Measure measure, Range before) {
        return !measure.dimension().isCalendar()
                && (verbs.isPerfect(before)
                        || verbs.isAmassed(before.to())
                        || isOrdinal(measure)
                        || isReached(measure));
    }

    private boolean isEpisode(Measure measure, Range clause, boolean tally) {
        int from = measure.range().from();
        boolean oneMore = marks.is(changes.leadIn(from), FigureWord.ADDITION)
                || marks.is(measure.range().to(), FigureWord.ADDITION);
        boolean inDaysStory = sentence.is(0, Sign.DAY) && verbs.isInAStory(from) && !changes.isRevised(measure);
        boolean onOneDay = (sentence.has(clause, Sign.DAY) || inDaysStory) && periodOf(measure) == null;
        boolean whileAway = sentence.has(clause, Sign.TEMPORARY) && verbs.isPast(from);
        return oneMore || (!tally && (onOneDay || whileAway)) || datesAnEvent(measure);
    }

    @Nullable
    FigureWord periodOf(Measure measure) {
        Range clause = sentence.clause(measure.range().from());
        int end = Math.max(measure.range().to(), measure.counted().to());
        Range after = new Range(
                measure.dimension() == Dimension.FREQUENCY
                        ? measure.range().from()
                        : measure.range().to(),
                Math.min(clause.to(), end + PERIOD_REACH));
        for (Range range :
                List.of(after, new Range(clause.from(), measure.range().from()))) {
            for (FigureWord period : FigureWord.PERIODS) {
                if (marks.has(range, period)) {
                    return period;
                }
            }
        }
        return null;
    }

    /** "On Monday she asked" and "the run on 9 March covered" say when something happened, which never changes. */
    private boolean datesAnEvent(Measure measure) {
        if (!measure.dimension().isCalendar()
                || !sentence.word(measure.range().from() - 1).equals("on")
                || marks.has(sentence.whole(), FigureWord.REVISION)) {
            return false;
        }
        int clause = sentence.clause(measure.range().from()).from();
        int end = sentence.clause(
                        measure.range().to() + (clause + 1 == measure.range().from() ? 1 : -1))
                .to();
        return !verbs.hasPresent(new Range(clause, Math.max(clause, end)))
                && IntStream.range(measure.range().to(), end)
                        .anyMatch(at -> Topics.isPast(sentence.word(at))
                                && !marks.covers(at)
                                && !sentence.isAny(at - 1, Sign.ARTICLE, Sign.OWN));
    }

    /** "My best time is 21:40", or "I ran 21:40, my best time yet". */
    private boolean isFeat(int from) {
        return marks.first(sentence.whole(), FigureWord.FEAT)
                .filter(feat -> !sentence.word(feat.from()).equals("best")
                        || feat.length() > 1
                        || sentence.is(feat.from() - 1, Sign.OWN))
                .filter(feat -> feat.from() < from
                        || sentence.has(new Range(feat.from() - 2, feat.from()), Sign.OWN, Sign.ARTICLE))
                .isPresent();
    }

    /** "Just passed 600", "which takes my list to 14" and "that made it eight". */
    private boolean isReached(Measure measure) {
        int from = measure.range().from();
        int lead = changes.leadIn(from);
        Range before = new Range(sentence.clause(from).from(), from);
        return !measure.dimension().isCalendar()
                && switch (sentence.word(lead)) {
                    case "to" -> marks.has(before, FigureWord.REACHING) && sentence.has(before, Sign.OWN);
                    case "it" -> marks.is(lead - 1, FigureWord.REACHING);
                    default -> PASSING.contains(sentence.word(lead));
                };
    }

    /** "My 12th lesson" counts the lessons so far. */
    private boolean isOrdinal(Measure measure) {
        return measure.dimension() == Dimension.COUNT
                && sentence.isAny(measure.range().from() - 1, Sign.OWN, Sign.THEIR)
                && Stream.of("st", "nd", "rd", "th")
                        .anyMatch(sentence.word(measure.range().to() - 1)::endsWith);
    }
}
