package ghostlight.store;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/** Guesses how a file is encoded. */
final class Encodings {
    private static final int SAMPLE = 1 << 16;

    private Encodings() {}

    /** The encodings worth trying, likeliest first. */
    static List<Charset> candidates(byte[] bytes) {
        int mark = bytes.length < 2 ? 0 : (bytes[0] & 0xFF) << 8 | (bytes[1] & 0xFF);
        if (mark == 0xFFFE || isUnmarkedUtf16(bytes, 1)) {
            return List.of(StandardCharsets.UTF_16LE);
        }
        if (mark == 0xFEFF || isUnmarkedUtf16(bytes, 0)) {
            return List.of(StandardCharsets.UTF_16BE);
        }
        if (isMostlyUtf8(bytes)) {
            return List.of(StandardCharsets.UTF_8);
        }
        Charset chinese = Charset.forName("GB18030");
        return highBytesComeInRuns(bytes) ? List.of(chinese) : List.of(Charset.forName("windows-1252"), chinese);
    }

    /** Pasted terminal output has a few control characters; a binary file has many, or a NUL. */
    static boolean looksBinary(String text) {
        long controls = text.chars()
                .limit(SAMPLE)
                .filter(c -> c < ' ' && c != '\u001B' && !Character.isWhitespace(c))
                .count();
        return text.indexOf('\0') >= 0 || controls * 20 > Math.min(text.length(), SAMPLE);
    }

    /** In UTF-16 every ASCII character has a zero byte, always on the same side. */
    private static boolean isUnmarkedUtf16(byte[] bytes, int side) {
        int[] zeros = new int[2];
        int length = Math.min(bytes.length, SAMPLE);
        for (int i = 0; i < length; i++) {
            zeros[i % 2] += bytes[i] == 0 ? 1 : 0;
        }
        return zeros[side] * 8 > length && zeros[side] > 10 * zeros[1 - side];
    }

    private static boolean isMostlyUtf8(byte[] bytes) {
        String text = new String(bytes, StandardCharsets.UTF_8);
        if (text.indexOf('\uFFFD') < 0 || text.startsWith("\uFEFF")) {
            return true;
        }
        long damaged = text.chars().filter(c -> c == '\uFFFD').count();
        long sound = text.chars().filter(c -> c > 0x7F).count() - damaged;
        return sound > 2 * damaged || Arrays.equals(text.getBytes(StandardCharsets.UTF_8), bytes);
    }

    /** A Chinese character takes two high bytes, while an accented letter is one among ASCII letters. */
    private static boolean highBytesComeInRuns(byte[] bytes) {
        int high = 0;
        int afterHigh = 0;
        for (int i = 0; i < bytes.length; i++) {
            if (bytes[i] < 0) {
                high++;
                afterHigh += i > 0 && bytes[i - 1] < 0 ? 1 : 0;
            }
        }
        return afterHigh * 5 >= high * 2;
    }
}
