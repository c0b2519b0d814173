package ghostlight.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Guesses how a file is encoded. */
public final class Encodings {
    static final char UNREADABLE = '\uFFFD';

    private static final Charset WESTERN = Charset.forName("windows-1252");
    private static final Charset CHINESE = Charset.forName("GB18030");
    private static final int ASCII = 0x7F;
    private static final int SAMPLE = 1 << 16;

    private Encodings() {}

    /** The first bytes of a stream that supports marks, which is left where it was. */
    public static byte[] peek(InputStream bytes, int count) throws IOException {
        bytes.mark(count);
        byte[] head = bytes.readNBytes(count);
        bytes.reset();
        return head;
    }

    /** Reads a stream that supports marks in the encoding of its beginning. Empty if it is not text. */
    public static Optional<Reader> open(InputStream bytes) throws IOException {
        byte[] head = peek(bytes, SAMPLE);
        int end = head.length;
        // The sample may end within a character. No later byte of one is below '0', in UTF-8 or GB18030.
        while (head.length == SAMPLE && end > SAMPLE / 2 && (head[end - 1] & 0xFF) >= '0') {
            end--;
        }
        Charset charset = candidates(Arrays.copyOf(head, end)).get(0);
        String firstLine =
                new String(head, charset).stripLeading().lines().findFirst().orElse("");
        return looksBinary(firstLine) ? Optional.empty() : Optional.of(new InputStreamReader(bytes, charset));
    }

    /** The encodings worth trying, likeliest first. */
    static List<Charset> candidates(byte[] bytes) {
        int mark = bytes.length < 2 ? 0 : (bytes[0] & 0xFF) << 8 | (bytes[1] & 0xFF);
        if (mark == 0xFFFE || isUnmarkedUtf16(bytes, 1)) {
            return List.of(StandardCharsets.UTF_16LE);
        }
        if (mark == 0xFEFF || isUnmarkedUtf16(bytes, 0)) {
            return List.of(StandardCharsets.UTF_16BE);
        }
        return byHighBytes(bytes);
    }

    /** Decodes what does not decode strictly. Windows tools append their own single bytes to UTF-8 files, so those are read as such. */
    static String decodeLeniently(byte[] bytes, Charset charset) {
        CharsetDecoder decoder = charset.newDecoder();
        ByteBuffer in = ByteBuffer.wrap(bytes);
        CharBuffer out = CharBuffer.allocate(bytes.length);
        for (CoderResult result = decoder.decode(in, out, true);
                result.isError();
                result = decoder.decode(in, out, true)) {
            boolean stray = result.length() == 1 && charset.equals(StandardCharsets.UTF_8);
            out.put(stray ? new String(bytes, in.position(), 1, WESTERN).charAt(0) : UNREADABLE);
            in.position(in.position() + result.length());
        }
        return out.flip().toString();
    }

    /** Pasted terminal output has a few control characters; a binary file has many. */
    public static boolean looksBinary(String text) {
        long controls = text.chars()
                .limit(SAMPLE)
                .filter(c -> c < ' ' && c != '\u001B' && !Character.isWhitespace(c))
                .count();
        return controls * 20 > Math.min(text.length(), SAMPLE);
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

    /** Accented letters and dashes are single high bytes among ASCII ones, while a Chinese character takes two. */
    private static List<Charset> byHighBytes(byte[] bytes) {
        String text = new String(bytes, StandardCharsets.UTF_8);
        if (text.indexOf(UNREADABLE) < 0
                || text.startsWith("\uFEFF")
                || Arrays.equals(text.getBytes(StandardCharsets.UTF_8), bytes)) {
            return List.of(StandardCharsets.UTF_8);
        }
        long damaged = text.chars().filter(c -> c == UNREADABLE).count();
        long sound = text.chars().filter(c -> c > ASCII).count() - damaged;
        long single = IntStream.range(0, text.length())
                .filter(i -> text.charAt(i) == UNREADABLE && isAscii(text, i - 1) && isAscii(text, i + 1))
                .count();
        if (single * 2 >= damaged) {
            return sound > 0 ? List.of(StandardCharsets.UTF_8) : List.of(WESTERN, CHINESE);
        }
        return List.of(sound > 2 * damaged ? StandardCharsets.UTF_8 : CHINESE);
    }

    private static boolean isAscii(String text, int index) {
        return index < 0 || index >= text.length() || text.charAt(index) <= ASCII;
    }
}
