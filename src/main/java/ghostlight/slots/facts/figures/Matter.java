package ghostlight.slots.facts.figures;

import ghostlight.slots.facts.prose.Mood;
import ghostlight.slots.facts.prose.Range;
import ghostlight.slots.facts.prose.Sentence;
import ghostlight.slots.facts.prose.Sign;
import ghostlight.slots.facts.prose.Token.Kind;
import ghostlight.slots.facts.prose.Topics;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/** Picks the phrase that a person would file a figure under: "emergency fund" in "I put $900 in my emergency fund". */
final class Matter {
    private static final int MOST_WORDS = 3;
    private static final int MOST_CHARACTERS = 8;
    private static final Set<String> ENDS_SEARCH = Set.of("and", "so", "since", "that", "when", "if", "i", "we");

    private static final Set<String> BEFORE_A_VALUE = Set.of("at", "in", "about", "around", "me", "us");
    private static final Set<String> PARTS_OF_DAY = Set.of("早上", "上午", "中午", "下午", "晚上", "凌晨");

    private final Sentence sentence;
    private final Measure measure;
    private final IntPredicate isFrame;

    /** @param isFrame whether a position holds a value, or a word that goes with any figure */
    Matter(Sentence sentence, Measure measure, IntPredicate isFrame) {
        this.measure = measure;
        this.sentence = sentence;
        this.isFrame = isFrame;
    }

    /** What is counted, in full: "push-ups", and not "push". */
    Optional<Range> counted() {
        Range counted = measure.counted();
        if (counted.length() == 0
                || counted.from() < measure.range().to()
                || measure.dimension() != Measure.Dimension.COUNT) {
            return Optional.of(counted).filter(range -> range.length() > 0);
        }
        List<Range> phrases = phrasesIn(
                new Range(counted.from(), sentence.clause(counted.from()).to()));
        return Optional.of(phrases.isEmpty() || phrases.get(0).from() != counted.from() ? counted : phrases.get(0));
    }

    Range phrase() {
        Range value = measure.range();
        Range clause = sentence.clause(value.from());
        if (measure.dimension() == Measure.Dimension.PLACE) {
            List<Range> things = phrasesIn(measure.counted());
            if (!things.isEmpty()) {
                return things.get(things.size() - 1);
            }
        }
        int end = sentence.word(value.to()).equals("of")
                ? value.to()
                : Math.max(value.to(), measure.counted().to());
        List<Range> before = phrasesIn(new Range(
                startOfPart(clause, value.from()),
                measure.counted().from() < value.from() ? measure.counted().from() : value.from()));
        List<Range> after = phrasesIn(new Range(end, endOfPart(clause, end)));
        Collections.reverse(before);
        Optional<Range> closest = before.stream().findFirst();
        return Stream.concat(before.stream(), after.stream())
                .filter(this::isOwned)
                .findFirst()
                .or(() -> closest.filter(phrase -> !isLoneVerb(phrase)).map(this::withItsVerb))
                .or(() -> after.stream().findFirst())
                .or(() -> closest)
                .or(() -> phrasesIn(new Range(0, value.from())).stream().reduce((earlier, later) -> later))
                .orElse(value);
    }

    private int startOfPart(Range clause, int value) {
        int from = value;
        while (from > clause.from() && !ENDS_SEARCH.contains(sentence.word(from - 1))) {
            from--;
        }
        return from;
    }

    private int endOfPart(Range clause, int end) {
        int to = end;
        while (to < clause.to() && !ENDS_SEARCH.contains(sentence.word(to))) {
            to++;
        }
        return to;
    }

    /** The runs of telling words, each without a verb that follows its noun. */
    private List<Range> phrasesIn(Range range) {
        List<Range> phrases = new ArrayList<>();
        for (int from = range.from(); from < range.to(); from++) {
            int limit = Math.min(range.to(), from + (sentence.is(from, Kind.HAN) ? MOST_CHARACTERS : MOST_WORDS));
            int to = from;
            while (to < limit && (tells(to) || (to > from && joins(to)))) {
                limit += joins(to) && limit < range.to() ? 1 : 0;
                to++;
            }
            if (to > from) {
                int last = to - 1;
                boolean endsInVerb = last > from && !sentence.attached(last) && isVerb(last);
                phrases.add(new Range(from, endsInVerb || joins(last) ? last : to));
                from = last;
            }
        }
        return phrases;
    }

    private boolean isVerb(int at) {
        boolean leadsToValue = (isFrame.test(at + 1) && !sentence.is(at + 1, Sign.STOP))
                || BEFORE_A_VALUE.contains(sentence.word(at + 1));
        return Topics.isPast(sentence.word(at))
                || (sentence.word(at).endsWith("s")
                        && leadsToValue
                        && at < measure.range().from());
    }

    private boolean tells(int at) {
        boolean afterHyphen = sentence.is(at, Kind.WORD)
                && sentence.word(at - 1).equals("-")
                && sentence.attached(at)
                && tells(at - 2);
        return afterHyphen
                || (Topics.isContent(sentence, at)
                        && (sentence.isGlossed(at) || !isFrame.test(at))
                        && !sentence.is(at, Sign.WEEKDAY)
                        && !isPartOfDay(at));
    }

    private boolean isPartOfDay(int at) {
        return measure.dimension().isCalendar()
                && sentence.is(at, Kind.HAN)
                && (PARTS_OF_DAY.contains(sentence.word(at) + sentence.word(at + 1))
                        || PARTS_OF_DAY.contains(sentence.word(at - 1) + sentence.word(at)));
    }

    private boolean joins(int at) {
        return sentence.word(at).equals("'s") || (sentence.word(at).equals("-") && !sentence.breaks(at));
    }

    boolean isOwned(Range phrase) {
        int before = phrase.from() - 1;
        boolean owned = sentence.isAny(before, Sign.OWN, Sign.THEIR)
                || (sentence.word(before).equals("的") && sentence.isAny(before - 1, Sign.SELF, Sign.KIN));
        return owned && !sentence.is(phrase.to() - 1, Sign.KIN);
    }

    private boolean isLoneVerb(Range phrase) {
        int at = phrase.from();
        boolean verb = sentence.is(at, Kind.HAN)
                || Topics.isPast(sentence.word(at))
                || sentence.is(Mood.modifiersBefore(sentence, at) - 1, Sign.SELF);
        return phrase.length() == 1 && verb && !sentence.isGlossed(at);
    }

    /** "Walk the dog", where "dog" alone would say too little. */
    private Range withItsVerb(Range phrase) {
        int verb = phrase.from() - 2;
        boolean object = phrase.length() == 1 && sentence.is(verb + 1, Sign.ARTICLE) && tells(verb);
        return object ? new Range(verb, phrase.to()) : phrase;
    }
}
