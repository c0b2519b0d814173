package ghostlight.queries;

import java.util.List;
import java.util.regex.Pattern;

/** Writes a value's numbers out, as people do in a conversation: "three", "下午三点", "三千元". */
final class NumberWords {
    private static final List<String> ENGLISH =
            List.of("zero one two three four five six seven eight nine ten eleven twelve".split(" ", -1));
    private static final String DIGITS = "零一二三四五六七八九";
    private static final List<String> PLACES = List.of("", "十", "百", "千", "万");
    private static final Pattern SMALL = Pattern.compile("^(?:\\d|1[0-2])(?= \\p{L}|$)");
    private static final Pattern BEFORE_CHINESE = Pattern.compile("(?<![\\d.:])[1-9]\\d{0,4}+(?=\\p{IsHan})");

    private NumberWords() {}

    /** The value itself if it has no such number. */
    static String of(String value) {
        String english = SMALL.matcher(value).replaceFirst(number -> ENGLISH.get(Integer.parseInt(number.group())));
        return BEFORE_CHINESE.matcher(english).replaceAll(number -> chinese(number.group()));
    }

    private static String chinese(String digits) {
        StringBuilder words = new StringBuilder();
        for (int i = 0; i < digits.length(); i++) {
            int digit = digits.charAt(i) - '0';
            words.append(DIGITS.charAt(digit)).append(digit == 0 ? "" : PLACES.get(digits.length() - 1 - i));
        }
        return words.toString()
                .replaceAll("零+", "零")
                .replaceAll("零$|^一(?=十)", "")
                .replaceFirst("^二(?=[百千万]|$)", "两");
    }
}
