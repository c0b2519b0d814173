package ghostlight.slots.notes.reading;

import ghostlight.language.DateMention;
import ghostlight.language.Phrases;
import ghostlight.language.Scripts;
import ghostlight.language.Term;
import ghostlight.model.Span;
import ghostlight.slots.notes.reading.Quantity.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the quantities of one text. */
final class QuantityReader {
    private static final String CLOCK = "\\d\\d?(?::\\d\\d)? ?[ap]m\\b|\\d\\d?:\\d\\d|\\d\\d? ?点半?";
    private static final Pattern SPELLED_CLOCK = Pattern.compile("(?<=[晨上午晚早到成在])[一二两三四五六七八九十]{1,2}点半?");
    private static final Pattern NUMBER = Pattern.compile(
            "(?<![a-z\\d_.:#/-])(?<sign>[$€£¥xv])?(?<number>(?<clock>" + CLOCK
                    + ")|\\d{1,3}(?:,\\d{3}){1,4}|\\d{1,9}(?:\\.\\d{1,4}){0,2})(?![\\d_]|[.:-]\\d|st\\b|nd\\b|rd\\b|th\\b)");
    private static final Pattern WEEKDAY =
            Pattern.compile("\\b(?:mon|tues|wednes|thurs|fri|satur|sun)days?\\b|(?<![上下本这])(?:周|星期)[一二三四五六日]");
    private static final Pattern UNIT_WORDS = Pattern.compile(
            " ?(?:%|[a-z]{0,12}(?: ?/ ?[a-z]{1,9}| (?:an?|per) [a-z]{1,9}| [a-z]{3,9})?)? ?/?\\p{IsHan}{0,3}");
    private static final Pattern NAME_GOES_ON = Pattern.compile("(?:[-:.]?\\d[a-z\\d]{0,8}|-[a-z]{2,12}){0,4}");
    private static final Pattern FORMER_BEFORE = Pattern.compile(
            "(?:\\b(?:from|was|were|instead of|not|previously|formerly|replac\\w+|off|old)|从|由|原(?:来是?|为)?|之前是?) ?[`$€£¥v]?$");
    private static final Pattern ARROW_AFTER = Pattern.compile("[^\\d,;(]{0,10}(?:→|->)| ?(?:改|换|调|升|降|涨)[为成到至]");
    private static final Pattern NO_MORE = Pattern.compile("[a-z ]{0,12} any ?more");
    private static final Phrases<Kind> NUMBER_WORDS = new Phrases<>(
            Map.of(Kind.COUNT, List.of("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")));
    private static final Pattern COUNTING = Pattern.compile("(?<!the |this |no |which )[a-z]+ [a-z]{3}");
    private static final Pattern GLUED = Pattern.compile("[a-z]{1,6}\\d");
    private static final int LOOK_BACK = 14;

    private final Wording wording;
    private final String folded;
    private final List<Quantity> quantities = new ArrayList<>();

    QuantityReader(Wording wording) {
        this.wording = wording;
        folded = wording.folded();
    }

    List<Quantity> read() {
        addProducts();
        addNumbers();
        if (folded.indexOf('点') >= 0) {
            SPELLED_CLOCK
                    .matcher(folded)
                    .results()
                    .forEach(time -> add(new Span(time.start(), time.end()), Kind.CLOCK, Set.of()));
        }
        for (Phrases.Match<Kind> word : NUMBER_WORDS.in(folded)) {
            if (COUNTING.matcher(folded)
                    .region(word.span().start(), folded.length())
                    .useTransparentBounds(true)
                    .lookingAt()) {
                add(word.span(), Kind.COUNT, Set.of(nounAfter(word.span().end())));
            }
        }
        if (folded.contains("day") || folded.contains("周") || folded.contains("星期")) {
            WEEKDAY.matcher(folded)
                    .results()
                    .forEach(day -> add(new Span(day.start(), day.end()), Kind.WEEKDAY, Set.of()));
        }
        wording.dates().stream()
                .filter(DateMention::isCalendarDay)
                .forEach(date -> add(date.span(), Kind.DATE, Set.of()));
        return List.copyOf(quantities);
    }

    private void addProducts() {
        for (Phrases.Match<String> product : wording.products()) {
            Matcher rest = NAME_GOES_ON.matcher(folded).region(product.span().end(), folded.length());
            add(
                    new Span(
                            product.span().start(),
                            rest.lookingAt() ? rest.end() : product.span().end()),
                    Kind.PRODUCT,
                    product.labels());
        }
    }

    private void addNumbers() {
        String text = wording.dates().isEmpty() ? folded : Scripts.fold(wording.undated());
        Matcher match = NUMBER.matcher(text)
                .useTransparentBounds(true)
                .region(Math.max(0, firstDigitIn(text) - 1), text.length());
        while (match.find()) {
            Span span = new Span(match.start("number"), match.end());
            String sign = Objects.toString(match.group("sign"), "");
            if (isPartOfAName(span)) {
                continue;
            }
            Matcher after = UNIT_WORDS.matcher(folded).region(span.end(), folded.length());
            Set<String> units = Units.in(sign + " " + (after.lookingAt() ? after.group() : ""));
            if (match.group("clock") != null) {
                add(span, Kind.CLOCK, Set.of());
            } else {
                add(span, isVersion(span.of(folded), sign, units) ? Kind.VERSION : Kind.AMOUNT, units);
            }
        }
    }

    private static int firstDigitIn(String text) {
        int index = 0;
        while (index < text.length() && (text.charAt(index) < '0' || text.charAt(index) > '9')) {
            index++;
        }
        return index;
    }

    /** The 4 of "4C8G" cannot be changed alone, nor that of a hash. */
    private boolean isPartOfAName(Span number) {
        return Scripts.isWordChar(Scripts.at(folded, number.end()))
                && GLUED.matcher(folded).region(number.end(), folded.length()).lookingAt();
    }

    private String nounAfter(int end) {
        return wording.terms().stream()
                .filter(term -> term.span().start() > end)
                .findFirst()
                .map(Term::stem)
                .orElse("");
    }

    private static boolean isVersion(String number, String sign, Set<String> units) {
        return sign.equals("v")
                || number.lastIndexOf('.') > number.indexOf('.')
                || (number.contains(".") && units.isEmpty());
    }

    private void add(Span span, Kind kind, Set<String> units) {
        boolean step = kind == Kind.AMOUNT
                && (folded.startsWith("by ", span.start() - "by ".length())
                        || folded.startsWith("了", span.start() - 1));
        boolean former = step
                || FORMER_BEFORE
                        .matcher(folded)
                        .region(Math.max(0, span.start() - LOOK_BACK), span.start())
                        .find()
                || NO_MORE.matcher(folded).region(span.end(), folded.length()).lookingAt()
                || ARROW_AFTER
                        .matcher(folded)
                        .region(span.end(), folded.length())
                        .lookingAt();
        quantities.add(new Quantity(span, span.of(wording.text()), kind, Set.copyOf(units), former));
    }
}
