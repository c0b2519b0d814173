package ghostlight.transcript;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.stream.Stream;

/** Tells a stream's encoding from its beginning. */
final class Encodings {
    private static final int SAMPLE_BYTES = 1 << 16;
    private static final int LONGEST_CHARACTER = 4;
    private static final char UNDECODED = '\uFFFD';
    private static final Charset CHINESE_WINDOWS = Charset.forName("GB18030");
    private static final Charset WESTERN_WINDOWS = Charset.forName("windows-1252");

    private Encodings() {}

    /** The first bytes of a stream that supports marks, which is left where it was. */
    static byte[] peek(InputStream bytes, int count) throws IOException {
        bytes.mark(count);
        byte[] head = bytes.readNBytes(count);
        bytes.reset();
        return head;
    }

    /** Empty if the bytes are not text. */
    static Optional<Reader> open(InputStream bytes) throws IOException {
        byte[] head = peek(bytes, SAMPLE_BYTES);
        Charset charset = charsetOf(head);
        String firstLine =
                new String(head, charset).stripLeading().lines().findFirst().orElse("");
        return firstLine.chars().anyMatch(c -> c < '\t')
                ? Optional.empty()
                : Optional.of(new InputStreamReader(bytes, charset));
    }

    private static Charset charsetOf(byte[] head) {
        if (head.length < LONGEST_CHARACTER) {
            return StandardCharsets.UTF_8;
        }
        if ((head[0] == (byte) 0xFF && head[1] == (byte) 0xFE) || (head[0] != 0 && head[1] == 0 && head[3] == 0)) {
            return StandardCharsets.UTF_16LE;
        }
        if ((head[0] == (byte) 0xFE && head[1] == (byte) 0xFF) || (head[1] != 0 && head[0] == 0 && head[2] == 0)) {
            return StandardCharsets.UTF_16BE;
        }
        return Stream.of(StandardCharsets.UTF_8, CHINESE_WINDOWS)
                .filter(charset -> fits(head, charset))
                .findFirst()
                .orElse(WESTERN_WINDOWS);
    }

    /** A few damaged bytes, or a character cut off by the end of the sample, do not make it another encoding. */
    private static boolean fits(byte[] head, Charset charset) {
        String text = new String(head, 0, head.length - LONGEST_CHARACTER, charset);
        String whole = text.isEmpty() ? text : text.substring(0, text.length() - 1);
        long undecoded = whole.chars().filter(c -> c == UNDECODED).count();
        return undecoded * 4 <= whole.chars().filter(c -> c > 0x7F).count();
    }
}
