package ghostlight.slots.facts.figures;

import ghostlight.model.Span;
import ghostlight.slots.facts.prose.ChatTurns;
import ghostlight.slots.facts.prose.Marks;
import ghostlight.slots.facts.prose.Range;
import ghostlight.slots.facts.prose.Sentence;
import ghostlight.slots.facts.prose.Sign;
import ghostlight.slots.facts.prose.TermSet;
import ghostlight.slots.facts.prose.Token.Kind;
import ghostlight.slots.facts.prose.Topics;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads, from the words around one value, what it is the value of. */
final class Surroundings {
    private static final Set<String> PURPOSE = Set.of("to", "and", "so");
    private static final Set<String> BACK_REFERENCES = Set.of("it", "them", "she", "he", "they");
    private static final int NEAR_WORDS = 2;
    private static final int NEAR_CHARACTERS = 4;

    private final Sentence sentence;
    private final Marks<FigureWord> marks;
    private final List<Measure> measures;
    private final Measure measure;
    private final Range clause;
    private final Range left;
    private final Range right;
    private final Matter matter;
    private final Range topic;

    /** @param measures all those of the sentence */
    Surroundings(Sentence sentence, Marks<FigureWord> marks, List<Measure> measures, Measure measure) {
        this.sentence = sentence;
        this.marks = marks;
        this.measures = measures;
        this.measure = measure;
        clause = sentence.clause(measure.range().from());
        left = neighbours(measure.range().from() - 1, -1);
        right = neighbours(Math.max(measure.range().to(), measure.counted().to()), 1);
        matter = new Matter(sentence, measure, this::isFrame);
        topic = matter.phrase();
    }

    Naming naming(Set<String> background) {
        TermSet counted = Topics.of(sentence, measure.counted(), this::isFrame);
        List<String> leftwards = new ArrayList<>(Topics.of(sentence, left, this::isFrame));
        Collections.reverse(leftwards);
        TermSet near = TermSet.of(leftwards)
                .plus(Topics.of(sentence, right, this::isFrame))
                .without(counted);
        TermSet context = Topics.of(sentence, sentence.whole(), this::isScaffolding);
        if (near.isEmpty() && counted.isEmpty()) {
            near = TermSet.of(namedEarlier());
            context = context.plus(near);
        }
        TermSet earlier = leanedOn()
                .map(previous -> Topics.of(previous, previous.whole()))
                .orElse(TermSet.EMPTY);
        return new Naming(
                counted,
                near,
                near.plus(counted),
                context.plus(earlier),
                background,
                modifiers(),
                namesBeside(),
                isPossession(topic) ? Topics.of(sentence, topic) : TermSet.EMPTY,
                Bearer.of(sentence, marks, measure.range().from()));
    }

    private Map<String, String> modifiers() {
        Map<String, String> modifiers = new HashMap<>();
        for (int at = 1; at + 1 < sentence.size(); at++) {
            boolean determined = sentence.isAny(at - 1, Sign.ARTICLE, Sign.OWN, Sign.THEIR);
            if (determined && Topics.isContent(sentence, at) && !isFrame(at) && Topics.isContent(sentence, at + 1)) {
                modifiers.put(sentence.stem(at + 1), sentence.stem(at));
            }
        }
        return Map.copyOf(modifiers);
    }

    Figure.Written written() {

        Range label = matter.counted().orElse(left.length() > 0 ? left : right.length() > 0 ? right : clause);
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
                sentence.span(statement()),
                new Span(
                        leanedOn()
                                .map(previous -> previous.span(previous.whole()))
                                .orElse(whole)
                                .start(),
                        whole.end()),
                sentence.text(label),
                sentence.span(topic));
    }

    /** "I've made 150 so far" and "it costs $20" leave it to the sentence before to say what. */
    private Optional<Sentence> leanedOn() {
        int after = measure.range().to();
        boolean bareCount = measure.dimension() != Measure.Dimension.NAME
                && (sentence.says(after, List.of("of", "them")) || sentence.says(after, List.of("so", "far")));
        boolean inFirstClause = clause.from() == 0;
        return inFirstClause && (bareCount || sentence.has(clause, BACK_REFERENCES))
                ? sentence.previous()
                : Optional.empty();
    }

    /** "Which takes 40 minutes" needs the clause before it. */
    private Range statement() {
        Range range =
                new Range(clause.from(), Math.max(clause.to(), measure.range().to()));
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

    private TermSet namesBeside() {
        return Topics.of(
                sentence,
                statement(),
                at -> measure.range().contains(at) || !(sentence.isName(at) || isRecurringDay(at)));
    }

    private boolean isRecurringDay(int at) {
        return sentence.is(at, Kind.HAN)
                ? sentence.is(at, Sign.CONDITION)
                : sentence.isAny(at, Sign.WEEKDAY, Sign.CONDITION)
                        && sentence.word(at).endsWith("s");
    }

    /** For "I have 60 now": the last words of the clause or the sentence before. */
    private List<String> namedEarlier() {
        TermSet terms = Topics.of(sentence, new Range(0, clause.from()), this::isFrame);
        if (terms.isEmpty()) {
            terms = sentence.previous()
                    .map(previous -> Topics.of(previous, previous.whole()))
                    .orElse(TermSet.EMPTY);
        }
        return terms.stream().skip(Math.max(0, terms.size() - NEAR_WORDS)).toList();
    }

    /** The stretch that holds the nearest few telling words on one side of a value, up to a purpose or a subject. */
    private Range neighbours(int start, int step) {
        int wanted = sentence.is(start, Kind.HAN) ? NEAR_CHARACTERS : NEAR_WORDS;
        List<Integer> found = new ArrayList<>();
        for (int at = start; clause.contains(at) && found.size() < wanted; at += step) {
            if ((step > 0 && startsPurpose(at)) || (!found.isEmpty() && sentence.is(at, Sign.SELF))) {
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
        for (Measure any : measures) {
            if (any.range().contains(at)) {
                return true;
            }
        }
        boolean inName = sentence.attached(at + 1) && sentence.is(at + 1, Kind.WORD);
        return (sentence.is(at, Kind.NUMBER) && !inName) || sentence.is(at, Sign.MONTH);
    }

    /** "To my pension" and "to Lisbon" are no purposes. */
    private boolean startsPurpose(int at) {
        boolean destination = sentence.capital(at + 1)
                || (sentence.word(at).equals("to") && sentence.isAny(at + 1, Sign.OWN, Sign.ARTICLE));
        return PURPOSE.contains(sentence.word(at)) && !destination;
    }

    /** A speaker's "the wedding" is as good as "our wedding". */
    private boolean isPossession(Range phrase) {
        return matter.isOwned(phrase)
                || (sentence.word(phrase.from() - 1).equals("the") && ChatTurns.isInFirstPerson(sentence));
    }
}
