package ghostlight.language;

import java.util.List;

/** Small whole numbers, in digits, English words or Chinese characters. */
final class Numerals {
    private static final String HAN_DIGITS = "一二三四五六七八九";
    private static final List<String> ENGLISH =
            List.of("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten");

    static final String PATTERN = "\\d{1,3}|an?|" + String.join("|", ENGLISH) + "|[" + HAN_DIGITS + "十两]{1,3}";

    private Numerals() {}

    /** Reads what {@link #PATTERN} matches. */
    static int parse(String written) {
        if (Character.isDigit(written.charAt(0))) {
            return Integer.parseInt(written);
        }
        if (!Scripts.hasHan(written)) {
            return Math.max(1, ENGLISH.indexOf(written) + 1);
        }
        int value = 0;
        for (int i = 0; i < written.length(); i++) {
            char c = written.charAt(i);
            value = c == '十' ? Math.max(value, 1) * 10 : value + HAN_DIGITS.indexOf(c == '两' ? '二' : c) + 1;
        }
        return value;
    }
}
