package ghostlight.slots.facts.figures;

import ghostlight.slots.facts.figures.Measure.Dimension;
import ghostlight.slots.facts.prose.Marks;
import ghostlight.slots.facts.prose.Range;
import ghostlight.slots.facts.prose.Sentence;
import ghostlight.slots.facts.prose.Sign;
import ghostlight.slots.facts.prose.Token.Kind;
import ghostlight.slots.facts.prose.Topics;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Currency;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds the values in a sentence, and tells their dimensions by the words around them. */
final class Measures {
    private static final Pattern YEAR = Pattern.compile("(19|20)\\d\\d");
    private static final Map<String, String> TIMES = Map.of("once", "1", "twice", "2", "thrice", "3");
    private static final Set<String> LOCATING =
            Set.of("in", "on", "under", "above", "at", "inside", "behind", "to", "在");
    private static final Set<String> HIDING = Set.of("under", "behind", "inside");
    private static final Set<String> CURRENCY_CODES = Currency.getAvailableCurrencies().stream()
            .map(Currency::getCurrencyCode)
            .collect(Collectors.toSet());
    private static final Set<String> INTERVALS = Set.of("day", "week", "month");
    private static final Set<String> DATE_PARTS = Set.of("月", "日", "号");
    private static final Set<String> PRONOUNS = Set.of("it", "them");
    private static final Set<String> LASTING = Set.of("for", "over", "about", "almost", "nearly");
    private static final Set<String> BEING = Set.of("is", "are");
    private static final String CLASSIFIERS = "节杯道页章集颗棵瓶个只本条辆台部张件位名门双套篇场间盆首家";
    private static final int MAX_COUNTED = 3;
    private static final int MAX_KEPT = 7;

    private final Sentence sentence;
    private final Marks<FigureWord> marks;

    Measures(Sentence sentence, Marks<FigureWord> marks) {
        this.sentence = sentence;
        this.marks = marks;
    }

    List<Measure> all() {
        List<Measure> measures = new ArrayList<>();
        for (int at = 0; at < sentence.size(); at++) {
            Optional<Measure> measure = at(at);
            if (measure.isPresent()) {
                measures.add(measure.get());
                at = measure.get().dimension() == Dimension.PLACE
                        ? at
                        : measure.get().range().to() - 1;
            }
        }
        return measures;
    }

    private Optional<Measure> at(int at) {
        String times = TIMES.get(sentence.word(at));
        if (times != null
                && (isPeriod(at + 1)
                        || (!times.equals("1") && !sentence.word(at + 1).equals("as")))) {
            return Optional.of(Measure.of(Dimension.FREQUENCY, at, at + 1, times));
        }
        if (sentence.is(at, Sign.WEEKDAY)) {
            int to = sentence.is(at, Kind.HAN) ? sentence.skip(at, Sign.WEEKDAY) : at + 1;
            return Optional.of(Measure.of(Dimension.WEEKDAY, at, to, Topics.stem(sentence.word(to - 1))));
        }
        if (sentence.is(at, Sign.MONTH) && isDayOfMonth(at + 1)) {
            return Numerals.at(sentence, at + 1).map(day -> date(at, day.range().to(), sentence.word(at), day));
        }
        if (marks.is(at, FigureWord.RANK) && marks.is(at + 1, FigureWord.RANK)) {
            return Optional.of(
                    new Measure(Dimension.RANK, new Range(at, at + 1), sentence.word(at), new Range(at + 1, at + 2)));
        }
        if (marks.is(at, FigureWord.KEEPING) && !marks.is(at + 1, FigureWord.KEEPING)) {
            return place(at);
        }
        if (BEING.contains(sentence.word(at)) && isOwnThingSomewhere(at)) {
            return place(at);
        }
        if (sentence.word(at).equals("every") || sentence.is(at, Sign.ARTICLE)) {
            return interval(at);
        }
        return Numerals.at(sentence, at).flatMap(this::ofNumber);
    }

    /** "Every week", "every two weeks" and "an hour a day". */
    private Optional<Measure> interval(int at) {
        if (sentence.word(at - 1).equals("half") && marks.is(at + 1, FigureWord.TIME_UNIT)) {
            return duration(at - 1, new Range(at + 1, at + 2), "0.5");
        }
        if (sentence.is(at, Sign.ARTICLE)) {
            boolean lasting = sentence.word(at + 1).equals("hour") || LASTING.contains(sentence.word(at - 1));
            return lasting && marks.is(at + 1, FigureWord.TIME_UNIT) && measuresNothingBefore(at)
                    ? duration(at, new Range(at + 1, at + 2), "1")
                    : Numerals.at(sentence, at).flatMap(this::ofNumber);
        }
        Optional<Numerals.Numeral> number = Numerals.at(sentence, at + 1);
        boolean other = sentence.word(at + 1).equals("other");
        int unit = number.map(found -> found.range().to()).orElse(other ? at + 2 : at + 1);
        String noun = Topics.stem(sentence.word(unit));
        boolean alone = measuresNothingBefore(at);
        String amount = number.map(Numerals.Numeral::amount).orElse(other ? "2" : "1");
        return alone && INTERVALS.contains(noun)
                ? Optional.of(Measure.of(Dimension.FREQUENCY, at, unit + 1, "every " + amount + " " + noun))
                : Optional.empty();
    }

    /** In "30 pages every week" the interval is no value of its own. */
    private boolean measuresNothingBefore(int at) {
        return IntStream.range(sentence.clause(at).from(), at)
                .noneMatch(before ->
                        Numerals.at(sentence, before).isPresent() || TIMES.containsKey(sentence.word(before)));
    }

    private Optional<Measure> ofNumber(Numerals.Numeral number) {
        int from = number.range().from();
        int to = number.range().to();
        int unit = sentence.word(to).equals("-") || sentence.word(to).equals("个") ? to + 1 : to;
        String amount = number.amount();
        if (marks.is(from - 1, FigureWord.CURRENCY) && sentence.is(from - 1, Kind.MARK)) {
            return Optional.of(Measure.of(Dimension.MONEY, from - 1, to, amount));
        }
        if (marks.is(to, FigureWord.CURRENCY) || isCurrencyCode(to)) {
            return Optional.of(Measure.of(Dimension.MONEY, from, to + 1, amount));
        }
        if (marks.is(to, FigureWord.PERCENT)) {
            return Optional.of(Measure.of(Dimension.PERCENT, from, to + 1, amount));
        }
        if (sentence.is(to, Sign.MONTH) && isDayOfMonth(from)) {
            return Optional.of(date(from, to + 1, sentence.word(to), number));
        }
        if (sentence.word(to).equals("月") && isDayOfMonth(to + 1)) {
            return Optional.of(Measure.of(Dimension.DATE, from, to + 2, amount + "-" + sentence.word(to + 1)));
        }
        if (marks.is(to, FigureWord.CLOCK) || amount.contains(":")) {
            return Optional.of(clock(from, to, amount));
        }
        if (marks.is(unit, FigureWord.TIMES) || (sentence.word(unit).equals("days") && isPeriod(unit + 1))) {
            return Optional.of(Measure.of(Dimension.FREQUENCY, from, unit + 1, amount));
        }
        Optional<Range> timeUnit = marks.first(new Range(unit, unit + 1), FigureWord.TIME_UNIT);
        if (timeUnit.isPresent()) {
            return duration(from, timeUnit.get(), amount);
        }
        return amount.contains("/") ? Optional.of(Measure.of(Dimension.SCORE, from, to, amount)) : count(number, unit);
    }

    private Optional<Measure> duration(int from, Range unit, String amount) {
        boolean pointInTime = Set.of("ago", "later", "old", "前", "后").contains(sentence.word(unit.to()))
                || (sentence.word(from - 1).equals("in")
                        && !sentence.word(from - 2).equals("put"))
                || YEAR.matcher(amount).matches();
        String unitName = String.join("", sentence.words(unit));
        boolean half = sentence.says(unit.to(), Numerals.AND_A_HALF);
        int to = half ? unit.to() + Numerals.AND_A_HALF.size() : unit.to();
        return pointInTime
                ? Optional.empty()
                : Optional.of(Measure.of(
                        Dimension.DURATION, from, to, Durations.amountOf(half ? amount + ".5" : amount, unitName)));
    }

    private Measure clock(int from, int to, String amount) {
        Optional<Range> mark = marks.first(new Range(to, to + 1), FigureWord.CLOCK);
        boolean timeOfDay = mark.isPresent()
                || Set.of("at", "around", "by", "until").contains(sentence.word(from - 1))
                || !marks.has(sentence.whole(), FigureWord.TALLY);
        int end = mark.map(Range::to).orElse(to);
        return Measure.of(timeOfDay ? Dimension.CLOCK : Dimension.DURATION, from, end, amount.replace(":00", ""));
    }

    private Optional<Measure> count(Numerals.Numeral number, int unit) {
        Range range = number.range();
        int before = range.from() - 1;
        if (marks.is(before, FigureWord.POSITION)) {
            return Optional.of(new Measure(Dimension.COUNT, range, number.amount(), new Range(before, before + 1)));
        }
        boolean chinese = sentence.is(range.to(), Kind.HAN);
        boolean classified = chinese && CLASSIFIERS.contains(sentence.word(range.to()));
        boolean partOfName = (before > 0 && sentence.capital(before) && !sentence.is(before, Sign.STOP))
                || (!chinese
                        && sentence.attached(range.to())
                        && sentence.is(range.to(), Kind.WORD)
                        && !marks.is(range.to(), FigureWord.UNIT));
        boolean stressed = Set.of("just", "only", "to").contains(sentence.word(before));
        boolean indefinite = number.spelt()
                && ((number.amount().equals("1") && !stressed) || (sentence.is(range.from(), Kind.HAN) && !classified));
        if (partOfName
                || DATE_PARTS.contains(sentence.word(range.to()))
                || indefinite
                || (YEAR.matcher(sentence.word(range.from())).matches() && !chinese)) {
            return Optional.empty();
        }
        int from = classified ? range.to() + 1 : sentence.skip(unit, Sign.LIGHT);
        from += sentence.word(from).equals("of") ? sentence.skip(from, Sign.STOP) - from : 0;
        int to = from;
        while (to < from + MAX_COUNTED
                && Topics.isContent(sentence, to)
                && !sentence.is(to, Kind.NUMBER)
                && !isPeriod(to)) {
            to++;
        }
        boolean race = to == from && sentence.word(range.to() - 1).equals("k");
        return race
                ? Optional.empty()
                : Optional.of(new Measure(Dimension.COUNT, range, number.amount(), new Range(from, to)));
    }

    /** "My guitar is in the hall closet", or "the key is under the mat". */
    private boolean isOwnThingSomewhere(int verb) {
        Range subject = new Range(sentence.clause(verb).from(), verb);
        int preposition = sentence.skip(verb + 1, Sign.ADVERB);
        boolean hidden = sentence.is(subject.from(), Sign.ARTICLE) && HIDING.contains(sentence.word(preposition));
        return (sentence.is(subject.from(), Sign.OWN) || hidden)
                && !sentence.has(subject, Sign.KIN, Sign.ACQUAINTANCE)
                && LOCATING.contains(sentence.word(preposition))
                && !sentence.word(preposition).equals("to");
    }

    /** "I keep my passport in the desk drawer": the value is the place, and what is kept is what is counted. */
    private Optional<Measure> place(int verb) {
        int end = Math.min(sentence.clause(verb).to(), verb + MAX_KEPT);
        for (int at = verb + 1; at < end && !sentence.is(at, Kind.NUMBER); at++) {
            boolean determined = sentence.isAny(at + 1, Sign.ARTICLE, Sign.OWN, Sign.THEIR);
            if (LOCATING.contains(sentence.word(at)) && (determined || sentence.is(at, Kind.HAN))) {
                int from = determined ? at + 2 : at + 1;
                int to = from;
                while (to < from + MAX_COUNTED && Topics.isContent(sentence, to)) {
                    to++;
                }
                Range place = new Range(from, to);
                Range thing = at > sentence.skip(verb + 1, Sign.ADVERB)
                        ? new Range(verb + 1, at)
                        : new Range(sentence.clause(verb).from(), verb);
                boolean pronoun = !Collections.disjoint(sentence.words(thing), PRONOUNS);
                return to == from || (Topics.of(sentence, thing).isEmpty() && !pronoun)
                        ? Optional.empty()
                        : Optional.of(new Measure(Dimension.PLACE, place, Topics.stem(sentence.word(to - 1)), thing));
            }
        }
        return Optional.empty();
    }

    private static Measure date(int from, int to, String month, Numerals.Numeral day) {
        return Measure.of(Dimension.DATE, from, to, month.substring(0, 3) + " " + day.amount());
    }

    private boolean isDayOfMonth(int at) {
        return sentence.is(at, Kind.NUMBER) && sentence.word(at).length() <= 2;
    }

    private boolean isCurrencyCode(int at) {
        return sentence.capital(at) && CURRENCY_CODES.contains(sentence.text(new Range(at, at + 1)));
    }

    private boolean isPeriod(int at) {
        return FigureWord.PERIODS.stream().anyMatch(period -> marks.is(at, period));
    }
}
