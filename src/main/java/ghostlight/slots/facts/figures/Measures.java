package ghostlight.slots.facts.figures;

import ghostlight.slots.facts.figures.Measure.Dimension;
import ghostlight.slots.facts.prose.Marks;
import ghostlight.slots.facts.prose.Range;
import ghostlight.slots.facts.prose.Sentence;
import ghostlight.slots.facts.prose.Sign;
import ghostlight.slots.facts.prose.Token.Kind;
import ghostlight.slots.facts.prose.Topics;
import java.util.ArrayList;
import java.util.Currency;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds the values in a sentence, and tells their dimensions by the words around them. */
final class Measures {
    private static final Set<String> CURRENCY_CODES = Currency.getAvailableCurrencies().stream()
            .map(Currency::getCurrencyCode)
            .collect(Collectors.toSet());
    private static final Set<String> DATE_PARTS = Set.of("月", "日", "号");
    private static final Set<String> STRESSING = Set.of("just", "only", "to");
    private static final String CLASSIFIERS = "节杯道页章集颗棵瓶个只本条辆台部张件位名门双套篇场间盆首家";
    /** Not in the glossary, since many other words hold these characters. */
    private static final Set<String> YUAN = Set.of("元", "块");

    private static final int MAX_COUNTED = 3;

    private final Sentence sentence;
    private final Marks<FigureWord> marks;
    private final Times times;
    private final Whereabouts places;

    Measures(Sentence sentence, Marks<FigureWord> marks) {
        this.sentence = sentence;
        this.marks = marks;
        times = new Times(sentence, marks);
        places = new Whereabouts(sentence, marks);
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
        if (marks.is(at, FigureWord.RANK) && marks.is(at + 1, FigureWord.RANK)) {
            return Optional.of(
                    new Measure(Dimension.RANK, new Range(at, at + 1), sentence.word(at), new Range(at + 1, at + 2)));
        }
        if (places.isVerb(at)) {
            return places.after(at);
        }
        Optional<Measure> time = times.inWords(at);
        return time.isPresent() ? time : Numerals.at(sentence, at).flatMap(this::ofNumber);
    }

    private Optional<Measure> ofNumber(Numerals.Numeral number) {
        int from = number.range().from();
        int to = number.range().to();
        int unit = sentence.word(to).equals("-") || sentence.word(to).equals("个") ? to + 1 : to;
        String amount = number.amount();
        if (marks.is(from - 1, FigureWord.CURRENCY) && sentence.is(from - 1, Kind.MARK)) {
            return Optional.of(Measure.money(from - 1, to, amount, sentence.stem(from - 1)));
        }
        if (marks.is(to, FigureWord.CURRENCY) || isCurrencyCode(to)) {
            return Optional.of(Measure.money(
                    from, endOfCurrency(to), amount, YUAN.contains(sentence.word(to)) ? "yuan" : sentence.stem(to)));
        }
        if (marks.is(to, FigureWord.PERCENT)) {
            return Optional.of(Measure.of(Dimension.PERCENT, from, to + 1, amount));
        }
        if (times.isAboutTime(number, unit)) {
            return times.ofNumber(number, unit);
        }
        return amount.contains("/") ? Optional.of(Measure.of(Dimension.SCORE, from, to, amount)) : count(number, unit);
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
        boolean stressed = STRESSING.contains(sentence.word(before)) || (classified && times.isPeriod(before));
        boolean fraction = number.spelt()
                && sentence.word(before).equals("a")
                && sentence.word(range.to()).equals("of");
        boolean indefinite = number.spelt()
                && ((number.amount().equals("1") && !stressed) || (sentence.is(range.from(), Kind.HAN) && !classified));
        if (partOfName
                || DATE_PARTS.contains(sentence.word(range.to()))
                || indefinite
                || fraction
                || numbersAnItem(range)
                || (Times.isYear(sentence.word(range.from())) && !chinese)) {
            return Optional.empty();
        }
        Range counted = countedFrom(classified ? range.to() + 1 : sentence.skip(unit, Sign.LIGHT));
        boolean race = counted.length() == 0 && sentence.word(range.to() - 1).equals("k");
        return race ? Optional.empty() : Optional.of(new Measure(Dimension.COUNT, range, number.amount(), counted));
    }

    /** The "2." of a list. */
    private boolean numbersAnItem(Range number) {
        return number.from() == 0 && sentence.size() == 2 && sentence.word(1).equals(".");
    }

    private Range countedFrom(int start) {
        int from = sentence.word(start).equals("of")
                ? sentence.skip(start + 1, Sign.ARTICLE, Sign.OWN, Sign.THEIR)
                : start;
        int to = from;
        while (to < from + MAX_COUNTED
                && (Topics.isContent(sentence, to)
                        || (to > from && sentence.word(to).equals("'s")))
                && !sentence.is(to, Kind.NUMBER)
                && !times.isPeriod(to)) {
            to++;
        }
        return new Range(from, to);
    }

    private boolean isCurrencyCode(int at) {
        return sentence.capital(at) && CURRENCY_CODES.contains(sentence.text(new Range(at, at + 1)));
    }

    private int endOfCurrency(int at) {
        return marks.first(new Range(at, at + 1), FigureWord.CURRENCY)
                .map(Range::to)
                .orElse(at + 1);
    }
}
