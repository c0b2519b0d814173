package ghostlight.language;

import ghostlight.language.DateMention.Kind;
import ghostlight.language.DateMention.Unit;
import ghostlight.model.Span;
import java.time.Month;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Dates that name a month, in folded text. */
final class CalendarDates {
    private static final List<String> MONTHS =
            List.of("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec");
    private static final String MONTH_NAME = "(?<m>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?"
            + "|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?![a-z])";
    private static final String YEAR = "(?<y>(?:19|20)\\d\\d)";
    private static final String MONTH = "(?<m>\\d\\d?)";
    private static final String DAY = "(?<d>\\d\\d?)";
    private static final String ORDINAL = "(?:st|nd|rd|th)?";
    private static final String START = "(?<![\\da-z.$#])";
    private static final String END = "(?![\\da-z%]|[.:]\\d)";
    private static final String ALONE_BEFORE = "(?<![\\da-z.:/$#=_-])";
    private static final String ALONE_AFTER =
            "(?![\\da-z%/个条次人项篇分秒天岁元页张]|[.:-]\\d| (?:years|months|weeks|days|hours|min|sec|times|people|items))";
    /** "Day 10/30" is the tenth of thirty. */
    private static final String NOT_COUNTED =
            "(?<!\\b(?:day|week|step|phase|round|page|part|score|progress):? |第 ?|进度[: ]{0,2})";

    private static final String HAN_NUMBER = "\\d\\d?|[一二三四五六七八九十]{1,3}";

    /** {@code sign} is a cheap test that spares most texts the pattern. */
    private record Shape(Predicate<String> sign, Pattern pattern) {
        Shape(Predicate<String> sign, String pattern) {
            this(sign, Pattern.compile(pattern));
        }

        @Nullable
        String group(Matcher match, String name) {
            return pattern.pattern().contains("<" + name + ">") ? match.group(name) : null;
        }
    }

    private static final Pattern OF_VERSIONS =
            Pattern.compile("version|upgrad|updated? (?:to|from)|openclaw|版本|升级|更新[到至]");

    private static final Predicate<String> NUMERIC = CalendarDates::hasJoinedDigits;
    private static final Predicate<String> NAMED = CalendarDates::hasMonthName;
    private static final Predicate<String> CHINESE = CalendarDates::hasChineseMonth;

    private static final List<Shape> SHAPES = List.of(
            new Shape(NUMERIC, "(?<!\\d)" + YEAR + "(?<s>[-/.])" + MONTH + "\\k<s>" + DAY + "(?!\\d)"),
            new Shape(NUMERIC, START + DAY + "(?<s>[-/.])" + MONTH + "\\k<s>" + YEAR + "(?!\\d)"),
            new Shape(NUMERIC, START + MONTH + "/" + DAY + "/" + YEAR + "(?!\\d)"),
            new Shape(NUMERIC, ALONE_BEFORE + YEAR + "-(?<m>\\d\\d)(?![\\d-])"),
            new Shape(NUMERIC, NOT_COUNTED + ALONE_BEFORE + "(?<m>0\\d|1[0-2])[-/](?<d>\\d\\d)" + ALONE_AFTER),
            new Shape(
                    NUMERIC, "(?<=\\(|on |by |since |until |due |到|至|于)" + MONTH + "/" + DAY + "(?! of)" + ALONE_AFTER),
            new Shape(NUMERIC, ALONE_BEFORE + MONTH + "/" + DAY + "(?= ?(?:[之以]?[前后起]|[这那当]?[周天]|[上下]午|晚))"),
            new Shape(NUMERIC, "(?<=\\d/\\d\\d?[-–~] ?)" + MONTH + "/" + DAY + ALONE_AFTER),
            new Shape(NUMERIC, "(?<=^ {0,4})" + MONTH + "/" + DAY + "(?=: | ?\\p{IsHan}|$)" + ALONE_AFTER),
            new Shape(NAMED, START + DAY + ORDINAL + "(?: of)?[ -]?" + MONTH_NAME + "(?:,?[ -]" + YEAR + END + ")?"),
            new Shape(NAMED, START + MONTH_NAME + "\\.? " + DAY + ORDINAL + END + "(?:,? " + YEAR + END + ")?"),
            // A stretch of days is named by its last.
            new Shape(
                    NAMED,
                    START + MONTH_NAME + "\\.? \\d\\d? ?[-–] ?" + DAY + ORDINAL + END + "(?:,? " + YEAR + END + ")?"),
            new Shape(NAMED, START + MONTH_NAME + ",? " + YEAR + END),
            new Shape(NAMED, "(?<=\\b(?:in|by|until|till|since|of|from|early|late|mid|through|for)[ -])" + MONTH_NAME),
            new Shape(
                    CHINESE,
                    "(?<!\\d)(?:" + YEAR + " ?年 ?)?(?<m>" + HAN_NUMBER + ") ?月" + "(?: ?(?<d>" + HAN_NUMBER
                            + ") ?(?:[日号]|(?<=\\d)(?![\\d个条次人篇元%])))?"));

    private CalendarDates() {}

    static List<DateMention> in(String text) {
        List<DateMention> dates = new ArrayList<>();
        Predicate<String> sign = null;
        boolean shown = false;
        for (Shape shape : SHAPES) {
            if (!shape.sign().equals(sign)) {
                sign = shape.sign();
                shown = sign.test(text);
            }
            if (shown) {
                Matcher match = shape.pattern().matcher(text);
                while (match.find()) {
                    if (!isVersion(match, text)) {
                        read(shape, match).ifPresent(dates::add);
                    }
                }
            }
        }
        return dates;
    }

    /** Some programs number their releases by the calendar: "upgraded to 2031.2.12". */
    private static boolean isVersion(Matcher match, String text) {
        return Scripts.at(text, match.start() + "2031".length()) == '.'
                && Character.isDigit(text.charAt(match.start()))
                && (Scripts.at(text, match.start() - 1) == 'v'
                        || OF_VERSIONS.matcher(text).find());
    }

    private static Optional<DateMention> read(Shape shape, Matcher match) {
        String writtenDay = shape.group(match, "d");
        int year = number(shape.group(match, "y"));
        int month = number(shape.group(match, "m"));
        int day = number(writtenDay);
        if (month < 1 || month > 12 || day > Month.of(month).maxLength() || (writtenDay != null && day == 0)) {
            return Optional.empty();
        }
        return Optional.of(new DateMention(
                new Span(match.start(), match.end()),
                year > 0 ? Kind.FULL : Kind.WITHOUT_YEAR,
                day > 0 ? Unit.DAY : Unit.MONTH,
                year,
                month,
                day,
                0));
    }

    private static int number(@Nullable String written) {
        if (written == null) {
            return 0;
        }
        char first = written.charAt(0);
        return first >= 'a' && first <= 'z' ? MONTHS.indexOf(written.substring(0, 3)) + 1 : Numerals.parse(written);
    }

    private static boolean hasMonthName(String text) {
        for (int i = 0; i + 3 <= text.length(); i++) {
            char first = text.charAt(i);
            if (first >= 'a'
                    && first <= 's'
                    && !isLetter(Scripts.at(text, i - 1))
                    && "adfjmnos".indexOf(first) >= 0
                    && MONTHS.contains(text.substring(i, i + 3))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isLetter(char c) {
        return c >= 'a' && c <= 'z';
    }

    private static boolean hasChineseMonth(String text) {
        return text.indexOf('月') >= 0;
    }

    private static boolean hasJoinedDigits(String text) {
        for (int i = 1; i < text.length() - 1; i++) {
            if (text.charAt(i) >= '-'
                    && text.charAt(i) <= '/'
                    && Character.isDigit(text.charAt(i - 1))
                    && Character.isDigit(text.charAt(i + 1))) {
                return true;
            }
        }
        return false;
    }
}
