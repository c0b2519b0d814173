package ghostlight.writeback.history;

import ghostlight.model.Span;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A text cut into parts, so that a place in it can be found again after others have edited it. A part is a line end,
 * a brace, or a run of anything else; braces count because a JSON ledger may be all on one line.
 */
public final class Parts {
    static final int LINE_END = "\n".hashCode();

    private final int[] starts;
    private final int[] hashes;

    public Parts(String text) {
        IntStream.Builder cuts = IntStream.builder();
        for (int at = 0; at < text.length(); at++) {
            boolean cut = at == 0 || divides(text.charAt(at)) || divides(text.charAt(at - 1));
            if (cut && !text.startsWith("\r\n", at - 1)) {
                cuts.add(at);
            }
        }
        starts = cuts.add(text.length()).build().toArray();
        hashes = new int[starts.length - 1];
        for (int part = 0; part < hashes.length; part++) {
            String words = text.substring(starts[part], starts[part + 1]);
            hashes[part] = words.startsWith("\r") ? LINE_END : words.hashCode();
        }
    }

    public Hunk hunk(List<String> memoryIds, String removed, Span span) {
        int found = Arrays.binarySearch(starts, span.start());
        int part = found >= 0 ? found : -found - 2;
        return new Hunk(memoryIds, removed, part, span.start() - starts[part], span.length());
    }

    public String encode() {
        return encode(hashes);
    }

    int[] hashes() {
        return hashes;
    }

    /** The index after the last part gives the end of the text. */
    int start(int part) {
        return starts[part];
    }

    static boolean isDivider(int hash) {
        return hash == LINE_END || hash == "{".hashCode() || hash == "}".hashCode();
    }

    static String encode(int[] hashes) {
        ByteBuffer bytes = ByteBuffer.allocate(hashes.length * Integer.BYTES);
        bytes.asIntBuffer().put(hashes);
        return Base64.getEncoder().encodeToString(bytes.array());
    }

    static int[] decode(String encoded) {
        IntBuffer numbers = ByteBuffer.wrap(Base64.getDecoder().decode(encoded)).asIntBuffer();
        int[] hashes = new int[numbers.remaining()];
        numbers.get(hashes);
        return hashes;
    }

    private static boolean divides(char character) {
        return character == '\n' || character == '\r' || character == '{' || character == '}';
    }
}
