package ghostlight.language;

/** Tells Chinese writing from writing that puts spaces between its words. */
public final class Scripts {
    private static final int WIDTH_SHIFT = '！' - '!';

    private static final int ASCII = 128;
    private static final char[] FOLDED_ASCII = foldedAscii();

    private Scripts() {}

    public static boolean isHan(char c) {
        return (c >= '\u4e00' && c <= '\u9fff') || (c >= '\u3400' && c <= '\u4dbf');
    }

    public static boolean hasHan(CharSequence text) {
        for (int i = 0; i < text.length(); i++) {
            if (isHan(text.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    /** A letter or digit that needs a space or a mark to end its word. */
    public static boolean isWordChar(char c) {
        return c < ASCII
                ? (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9')
                : !isHan(c) && Character.isLetterOrDigit(c);
    }

    /** Lower case, half width and plain apostrophes, char for char, so that offsets stay valid. */
    public static String fold(String text) {
        char[] chars = text.toCharArray();
        int changes = 0;
        for (int i = 0; i < chars.length; i++) {
            char c = chars[i];
            chars[i] = c < ASCII ? FOLDED_ASCII[c] : isHan(c) ? c : fold(c);
            changes |= c ^ chars[i];
        }
        return changes == 0 ? text : new String(chars);
    }

    private static char[] foldedAscii() {
        char[] chars = new char[ASCII];
        for (char c = 0; c < ASCII; c++) {
            chars[c] = fold(c);
        }
        return chars;
    }

    private static char fold(char c) {
        if (c >= '！' && c <= '～') {
            return Character.toLowerCase((char) (c - WIDTH_SHIFT));
        }
        return switch (c) {
            case '’' -> '\'';
            case '\u00a0', '\u3000', '\t', '\n', '\r' -> ' ';
            default -> Character.toLowerCase(c);
        };
    }

    /** The char at {@code index}, or a space beyond either end. */
    public static char at(String text, int index) {
        return index >= 0 && index < text.length() ? text.charAt(index) : ' ';
    }
}
