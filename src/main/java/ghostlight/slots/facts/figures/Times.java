package ghostlight.slots.facts.figures;

import ghostlight.slots.facts.figures.Measure.Dimension;
import ghostlight.slots.facts.prose.Marks;
import ghostlight.slots.facts.prose.Range;
import ghostlight.slots.facts.prose.Sentence;
import ghostlight.slots.facts.prose.Sign;
import ghostlight.slots.facts.prose.Token.Kind;
import ghostlight.slots.facts.prose.Topics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the values of time in a sentence: days, dates, hours, lengths of time and frequencies. */
final class Times {
    private static final Pattern YEAR = Pattern.compile("(19|20)\\d\\d");
    private static final Map<String, String> TIMES = Map.of("once", "1", "twice", "2", "thrice", "3");
    private static final Set<String> INTERVALS = Set.of("day", "week", "month");
    private static final Set<String> LASTING = Set.of("for", "over", "about", "almost", "nearly");
    private static final Set<String> AFTER_A_POINT = Set.of("ago", "later", "old", "前", "后");
    private static final Set<String> RACING = Set.of("finish", "run", "swim", "ride", "row");
    private static final Set<String> BEFORE_AN_HOUR = Set.of("at", "around", "by", "until");
    private static final Set<String> ENDS_PART_OF_DAY = Set.of("午", "晨", "上", "里", "夜");
    private static final Set<String> DAY_OF_MONTH = Set.of("日", "号");
    private static final List<String> MONTHS =
            List.of("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec");
    private static final Pattern AFTERNOON_HOUR = Pattern.compile("^(?:1[3-9]|2[0-3])(?=:|$)");
    private static final List<String> TIME_DOWN_TO = List.of("time", "down", "to");
    private static final List<String> A_LITTLE = List.of("一", "点");

    private final Sentence sentence;
    private final Marks<FigureWord> marks;

    Times(Sentence sentence, Marks<FigureWord> marks) {
        this.sentence = sentence;
        this.marks = marks;
    }

    static boolean isYear(String word) {
        return YEAR.matcher(word).matches();
    }

    /** A value that starts with a word, and not with its number: "twice a week", "Friday", "March 3", "every day", "an hour". */
    Optional<Measure> inWords(int at) {
        String times = TIMES.get(sentence.word(at));
        if (times != null
                && (isPeriod(at + 1)
                        || (!times.equals("1") && !sentence.word(at + 1).equals("as")))) {
            return Optional.of(Measure.of(Dimension.FREQUENCY, at, at + 1, times));
        }
        if (sentence.is(at, Sign.WEEKDAY)) {
            int to = sentence.is(at, Kind.HAN) ? sentence.skip(at, Sign.WEEKDAY) : at + 1;
            // 每周三次 is three times a week, and no Wednesday.
            return marks.is(to, FigureWord.TIMES)
                    ? Optional.empty()
                    : Optional.of(Measure.of(Dimension.WEEKDAY, at, to, sentence.stem(to - 1)));
        }
        if (sentence.is(at, Sign.MONTH) && isDayOfMonth(at + 1)) {
            return Numerals.at(sentence, at + 1).map(day -> date(at, day.range().to(), monthAt(at), day.amount()));
        }
        if (sentence.is(at, Sign.ARTICLE)) {
            return oneUnit(at);
        }
        return sentence.word(at).equals("every") ? interval(at) : Optional.empty();
    }

    boolean isAboutTime(Numerals.Numeral number, int unit) {
        return isDate(number) || isClock(number) || isFrequency(unit) || marks.is(unit, FigureWord.TIME_UNIT);
    }

    /** For a number that {@link #isAboutTime}. None if it is a point in time, such as "3 days ago". */
    Optional<Measure> ofNumber(Numerals.Numeral number, int unit) {
        int from = number.range().from();
        int to = number.range().to();
        if (isDate(number)) {
            return Optional.of(
                    sentence.is(to, Sign.MONTH)
                            ? date(from, to + 1, monthAt(to), number.amount())
                            : chineseDate(number));
        }
        if (isClock(number)) {
            return clock(from, to, number.amount());
        }
        return isFrequency(unit) && !sentence.word(from - 1).equals("第")
                ? Optional.of(Measure.of(Dimension.FREQUENCY, from, unit + 1, number.amount()))
                : timeUnitAt(unit).flatMap(words -> duration(from, words, number.amount()));
    }

    boolean isPeriod(int at) {
        return marks.covers(at) && FigureWord.PERIODS.stream().anyMatch(period -> marks.is(at, period));
    }

    private boolean isDate(Numerals.Numeral number) {
        int to = number.range().to();
        return (sentence.is(to, Sign.MONTH) && isDayOfMonth(number.range().from()))
                || (sentence.word(to).equals("月") && isDayOfMonth(to + 1));
    }

    private boolean isClock(Numerals.Numeral number) {
        return marks.is(number.range().to(), FigureWord.CLOCK)
                || number.amount().contains(":");
    }

    private boolean isFrequency(int unit) {
        return marks.is(unit, FigureWord.TIMES) || (sentence.word(unit).equals("days") && isPeriod(unit + 1));
    }

    /** "Half an hour", "an hour a day" and "for a year". */
    private Optional<Measure> oneUnit(int article) {
        if (!marks.is(article + 1, FigureWord.TIME_UNIT)) {
            return Optional.empty();
        }
        Range unit = new Range(article + 1, article + 2);
        if (sentence.word(article - 1).equals("half")) {
            return duration(article - 1, unit, "0.5");
        }
        boolean lasting = sentence.word(article + 1).equals("hour") || LASTING.contains(sentence.word(article - 1));
        return lasting && measuresNothingBefore(article) ? duration(article, unit, "1") : Optional.empty();
    }

    /** "Every week", "every other week" and "every two weeks". */
    private Optional<Measure> interval(int every) {
        Optional<Numerals.Numeral> number = Numerals.at(sentence, every + 1);
        boolean other = sentence.word(every + 1).equals("other");
        int unit = number.map(found -> found.range().to()).orElse(other ? every + 2 : every + 1);
        String noun = Topics.stem(sentence.word(unit));
        String count = number.map(Numerals.Numeral::amount).orElse(other ? "2" : "1");
        // "Every week" is "once", with its period.
        String amount = count.equals("1") ? count : "every " + count + " " + noun;
        return INTERVALS.contains(noun) && measuresNothingBefore(every)
                ? Optional.of(Measure.of(Dimension.FREQUENCY, every, unit + 1, amount))
                : Optional.empty();
    }

    /** In "30 pages every week" the interval is no value of its own. */
    private boolean measuresNothingBefore(int at) {
        return IntStream.range(sentence.clause(at).from(), at)
                .noneMatch(before ->
                        Numerals.at(sentence, before).isPresent() || TIMES.containsKey(sentence.word(before)));
    }

    private Optional<Measure> duration(int from, Range unit, String number) {
        int next = sentence.word(unit.to()).equals("-") ? unit.to() + 1 : unit.to();
        if (AFTER_A_POINT.contains(sentence.word(next))
                || (sentence.word(from - 1).equals("in") && !isTimeTaken(from - 1))
                || isYear(number)) {
            return Optional.empty();
        }
        boolean half = sentence.says(unit.to(), Numerals.AND_A_HALF);
        int to = half ? unit.to() + Numerals.AND_A_HALF.size() : unit.to();
        Measure whole = Measure.of(
                Dimension.DURATION, from, to, Durations.amountOf(half ? number + ".5" : number, nameOf(unit)));
        return Optional.of(withSmallerPart(whole).orElse(whole));
    }

    /** "2 hours and 45 minutes" and "1小时56分" are one value each. */
    private Optional<Measure> withSmallerPart(Measure whole) {
        int end = whole.range().to();
        return Numerals.at(sentence, sentence.word(end).equals("and") ? end + 1 : end)
                .flatMap(number -> {
                    int at = number.range().to();
                    Optional<Range> unit = sentence.word(at).equals("分")
                            ? timeUnitAt(at).or(() -> Optional.of(new Range(at, at + 1)))
                            : timeUnitAt(at);
                    return unit.flatMap(
                            words -> Durations.sum(whole.amount(), Durations.amountOf(number.amount(), nameOf(words)))
                                    .map(sum -> Measure.of(
                                            Dimension.DURATION, whole.range().from(), words.to(), sum)));
                });
    }

    /** "Put in 20 hours" and "my goal is to finish in 4 hours" give a length of time, where "in 4 hours" alone gives a point. */
    private boolean isTimeTaken(int in) {
        Range before = new Range(sentence.clause(in).from(), in);
        return sentence.word(in - 1).equals("put")
                || (marks.has(sentence.whole(), FigureWord.FEAT) && marks.has(sentence.whole(), FigureWord.TALLY))
                || marks.has(before, FigureWord.FEAT)
                || (marks.has(before, FigureWord.GOAL) && sentence.has(before, RACING));
    }

    private Optional<Measure> clock(int from, int to, String number) {
        if (sentence.says(from, A_LITTLE) && !ENDS_PART_OF_DAY.contains(sentence.word(from - 1))) {
            return Optional.empty();
        }
        Optional<Range> mark = marks.first(new Range(to, to + 1), FigureWord.CLOCK);
        boolean timeOfDay = mark.isPresent()
                || BEFORE_AN_HOUR.contains(sentence.word(from - 1))
                || !(sentence.says(from - 3, TIME_DOWN_TO)
                        || marks.has(sentence.whole(), FigureWord.TALLY)
                        || marks.has(sentence.clause(from), FigureWord.FEAT));
        int end = mark.map(Range::to).orElse(to);
        String amount = sentence.word(end - 1).equals("半") ? number + ":30" : number.replace(":00", "");
        return Optional.of(
                timeOfDay
                        ? Measure.of(Dimension.CLOCK, from, end, onADial(amount))
                        : Measure.of(Dimension.DURATION, from, end, amount));
    }

    /** So that "19:30" and "7:30 pm" are the same amount. */
    private static String onADial(String time) {
        return AFTERNOON_HOUR.matcher(time).replaceFirst(hour -> Integer.toString(Integer.parseInt(hour.group()) - 12));
    }

    private Optional<Range> timeUnitAt(int at) {
        return marks.first(new Range(at, at + 1), FigureWord.TIME_UNIT);
    }

    private String nameOf(Range unit) {
        return String.join("", sentence.words(unit));
    }

    private Measure chineseDate(Numerals.Numeral month) {
        int day = month.range().to() + 1;
        return date(
                month.range().from(),
                DAY_OF_MONTH.contains(sentence.word(day + 1)) ? day + 2 : day + 1,
                month.amount(),
                sentence.word(day));
    }

    private String monthAt(int at) {
        return Integer.toString(MONTHS.indexOf(sentence.word(at).substring(0, 3)) + 1);
    }

    private static Measure date(int from, int to, String month, String day) {
        return Measure.of(Dimension.DATE, from, to, month + "-" + day);
    }

    private boolean isDayOfMonth(int at) {
        return sentence.is(at, Kind.NUMBER) && sentence.word(at).length() <= 2;
    }
}
