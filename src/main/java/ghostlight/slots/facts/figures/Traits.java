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
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads from a sentence's wording what part each of its values plays. */
final class Traits {
    private static final Set<String> PRESENT = Set.of("have", "has", "having", "am", "is", "are");
    private static final Set<String> PAST = Set.of("was", "were", "了");
    private static final Set<String> PASSING = Set.of("passed", "past", "crossed", "topped");

    /** As in "I get my hair cut" and "he can be left alone". */
    private static final Set<String> BEFORE_PARTICIPLE = Set.of("get", "gets", "can");

    /** The last characters of verbs whose results add up, unlike those of buying or scoring. */
    private static final Set<String> AMASSING =
            Set.of("存", "攒", "欠", "写", "画", "织", "发", "养", "种", "收", "集", "读", "看", "完", "学", "练", "上", "开", "试");

    private static final Set<String> FURTHER = Set.of("second", "another", "other", "also", "另");
    private static final Set<String> BEING = Set.of("am", "are");
    private static final int PERIOD_REACH = 4;

    private final Sentence sentence;
    private final Marks<FigureWord> marks;
    private final Changes changes;

    Traits(Sentence sentence, Marks<FigureWord> marks, Changes changes) {
        this.sentence = sentence;
        this.marks = marks;
        this.changes = changes;
    }

    Set<Trait> of(Measure measure) {
        int from = measure.range().from();
        Range clause = sentence.clause(from);
        boolean tally = marks.has(clause, FigureWord.TALLY)
                || isFeat(from)
                || isReached(measure)
                || isOrdinal(measure)
                || (measure.counted().to() == from && marks.is(from - 1, FigureWord.POSITION));
        boolean goal = !tally
                && (marks.has(new Range(clause.from(), from), FigureWord.GOAL)
                        || marks.is(measure.counted().to(), FigureWord.GOAL));
        boolean oneMore = marks.is(changes.leadIn(from), FigureWord.ADDITION)
                || marks.is(measure.range().to(), FigureWord.ADDITION);
        boolean inDaysStory = sentence.is(0, Sign.DAY) && isPast(from) && !changes.isRevised(measure);
        boolean onOneDay = (sentence.has(clause, Sign.DAY) || inDaysStory) && !tally && periodOf(measure) == null;
        Set<Trait> traits = EnumSet.noneOf(Trait.class);
        if (oneMore || onOneDay || datesAnEvent(measure)) {
            traits.add(Trait.EPISODE);
        } else if (tally || !isPast(from) || isAmassed(measure)) {
            traits.add(Trait.STANDING);
        }
        if (changes.isRevised(measure)) {
            traits.add(Trait.REVISED);
        }
        if (Subjects.opens(sentence, clause)) {
            traits.add(Trait.PERSONAL);
        }
        if (sentence.has(sentence.whole(), Sign.SELF, Sign.OWN)) {
            traits.add(Trait.OWN);
        }
        if (ChatTurns.isInFirstPerson(sentence)) {
            traits.add(Trait.FIRST_PERSON);
        }
        if (Mood.of(sentence, from) == Mood.UNREAL) {
            traits.add(Trait.UNREAL);
            if (!tally && isGovernedByAWish(from)) {
                traits.add(Trait.WISHED);
            }
        }
        if (sentence.has(new Range(clause.from(), from), FURTHER)) {
            traits.add(Trait.FURTHER);
        }
        if (!tally && periodOf(measure) == null && isUnderWay(new Range(clause.from(), from))) {
            traits.add(Trait.OCCASION);
        }
        if (sentence.is(clause.from(), Kind.HAN) || sentence.is(clause.to() - 1, Kind.HAN)) {
            traits.add(Trait.IN_CHINESE);
        }
        if (tally) {
            traits.add(Trait.TALLY);
        }
        if (goal) {
            traits.add(Trait.GOAL);
        }
        return traits;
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
        return !sentence.has(new Range(clause, Math.max(clause, end)), PRESENT)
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

    /** With no time named, "写了四万字" tells how many there are by now. */
    private boolean isAmassed(Measure measure) {
        return AMASSING.contains(sentence.word(measure.range().from() - 2))
                && sentence.word(measure.range().from() - 1).equals("了")
                && !sentence.has(sentence.whole(), Sign.TIME);
    }

    /** "My 12th lesson" counts the lessons so far. */
    private boolean isOrdinal(Measure measure) {
        return measure.dimension() == Dimension.COUNT
                && sentence.isAny(measure.range().from() - 1, Sign.OWN, Sign.THEIR)
                && Stream.of("st", "nd", "rd", "th")
                        .anyMatch(sentence.word(measure.range().to() - 1)::endsWith);
    }

    /** Whether the verb that governs a position is in the simple past. */
    private boolean isPast(int position) {
        for (int at = position - 1; at >= 0; at--) {
            String word = sentence.word(at);
            boolean endsChineseClause = sentence.breaks(at) && sentence.is(at - 1, Kind.HAN);
            if (PRESENT.contains(word) || sentence.is(at, Sign.SELF) || endsChineseClause) {
                return false;
            }
            boolean adjective = sentence.isAny(at - 1, Sign.ARTICLE, Sign.OWN);
            if (PAST.contains(word) || (Topics.isPast(word) && !adjective)) {
                List<String> before =
                        sentence.words(new Range(sentence.clause(at).from(), at));
                return Collections.disjoint(before, PRESENT) && Collections.disjoint(before, BEFORE_PARTICIPLE);
            }
        }
        return false;
    }

    private boolean isUnderWay(Range before) {
        for (int at = before.from(); at < before.to(); at++) {
            if (BEING.contains(sentence.word(at)) && sentence.word(at + 1).endsWith("ing")) {
                return true;
            }
        }
        return false;
    }

    private boolean isGovernedByAWish(int value) {
        for (int at = value - 1; at >= 0 && !sentence.breaks(at); at--) {
            if (sentence.is(at, Sign.OWN) || PRESENT.contains(sentence.word(at))) {
                return false;
            }
            if (sentence.is(at, Sign.UNREAL)) {
                return true;
            }
        }
        return false;
    }
}
