package ghostlight.slots.notes.reading;

import ghostlight.language.Phrases;
import ghostlight.language.Scripts;
import ghostlight.model.Span;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A value as it is written.
 *
 * @param normal equal for two spellings of one value
 * @param product the attribute that it is a well-known value of, such as {@code #database}
 */
public record Value(
        Span span,
        String text,
        Shape shape,
        String normal,
        @Nullable String product) {
    /** Only values of one shape can replace each other. */
    public enum Shape {
        NUMBER,
        TIME,
        /** How far a task has got. */
        PROGRESS,
        /** On or off. */
        SWITCH,
        NAME;

        public boolean isState() {
            return this == PROGRESS || this == SWITCH;
        }
    }

    private static final Pattern NUMBER =
            Pattern.compile("[~≈<>≤≥约]?\\s?[$€£¥v]?\\s?\\d.*|[一二两三四五六七八九十百千万]+[个天次条元台分秒小].{0,2}");
    private static final Pattern CLOCK = Pattern.compile(
            "(?<![\\d.])\\d\\d?(:\\d\\d(?!\\d)| ?[ap]m\\b)|[\\d一二两三四五六七八九十]\\s?点|(周|星期)[一二三四五六日天]|(mon|tues|wednes|thurs|fri|satur|sun)day");
    private static final Pattern SWITCH = Pattern.compile(
            "on|off|enabled|disabled|active|inactive|paused|running|stopped|online|offline|open|live|true|false|yes|no"
                    + "|已?(开启|关闭|启用|禁用|停用|暂停)|运行中|正常");
    private static final Pattern DECORATION =
            Pattern.compile("^https?://(www\\.)?|^v(?=\\d)|/$|(?<=\\d),(?=\\d{3})|[\\s_-]");
    private static final int CRISP_WORDS = 3;
    private static final int STATE_SLACK = 4;
    private static final String FINISHED = "done";

    static Value of(Wording wording, Span span) {
        String text = span.of(wording.text());
        String folded = Scripts.fold(text);
        Passage passage = wording.passage(span.start(), span.end());
        Shape shape = shapeOf(passage, folded);
        List<Phrases.Match<String>> products = Products.inValue(folded);
        boolean known = shape == Shape.NAME
                && !products.isEmpty()
                && products.get(0).span().start() == 0;

        if (shape == Shape.PROGRESS && passage.hasAny(Cue.DONE, Cue.DROPPED) && !passage.has(Cue.OPEN)) {
            return new Value(span, text, shape, FINISHED, null);
        }
        String normal = DECORATION
                .matcher(shape == Shape.NUMBER ? Units.normalise(folded) : folded)
                .replaceAll("");
        return new Value(
                span,
                text,
                shape,
                normal.replace("postgresql", "postgres"),
                known ? Key.attribute(products.get(0).labels().iterator().next()) : null);
    }

    private static Shape shapeOf(Passage passage, String folded) {
        if (!passage.dates().isEmpty() || CLOCK.matcher(folded).find()) {
            return Shape.TIME;
        }
        if (NUMBER.matcher(folded).matches()) {
            return Shape.NUMBER;
        }
        int cued = Stream.of(Cue.OPEN, Cue.DONE, Cue.DROPPED)
                .flatMap(cue -> passage.spansOf(cue).stream())
                .mapToInt(Span::length)
                .sum();
        if ((cued > 0
                        && cued + STATE_SLACK >= folded.length()
                        && !SWITCH.matcher(folded).matches())
                || folded.equals("open")) {
            return Shape.PROGRESS;
        }
        return SWITCH.matcher(folded).matches() ? Shape.SWITCH : Shape.NAME;
    }

    /** The same value, or one of them only says more: "Postgres" and "Postgres 16". */
    public boolean agreesWith(Value other) {
        return normal.equals(other.normal) || extendsWords(other) || other.extendsWords(this);
    }

    private boolean extendsWords(Value shorter) {
        String mine = " " + Scripts.fold(text) + " ";
        return mine.contains(" " + Scripts.fold(shorter.text) + " ");
    }

    public boolean isOpen() {
        return shape == Shape.PROGRESS && !normal.equals(FINISHED);
    }

    /** Short enough to be a value on its own, and no scrap of a sentence. */
    public boolean isCrisp() {
        long spaces = text.chars().filter(c -> c == ' ').count();
        long han = text.chars().filter(c -> Scripts.isHan((char) c)).count();
        boolean brief = spaces < (shape == Shape.TIME ? CRISP_WORDS + 1 : CRISP_WORDS) && han <= 2 * CRISP_WORDS;
        return brief && text.chars().noneMatch(c -> "()（）*|".indexOf(c) >= 0);
    }

    /** Written as a name is: with a capital, a digit or a joining mark, or known as a product. */
    public boolean looksNamed() {
        return product != null
                || text.chars()
                        .anyMatch(c -> Character.isUpperCase(c) || Character.isDigit(c) || "./_@#".indexOf(c) >= 0);
    }
}
