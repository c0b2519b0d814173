package ghostlight.text;

import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** Reads lines, and never holds more than {@link #LIMIT} characters of one. */
public final class LineReader {
    public static final int LIMIT = 16_000_000;

    private final Reader reader;
    private final char[] buffer = new char[1 << 16];
    private int position;
    private int filled;
    private int number;
    private boolean afterReturn;

    /** {@code ended} is false for a last line that may still be being written. */
    public record Line(int number, String text, boolean tooLong, boolean ended) {}

    public LineReader(Reader reader) {
        this.reader = reader;
    }

    public @Nullable Line next() throws IOException {
        if (afterReturn && fill() && buffer[position] == '\n') {
            position++;
        }
        if (!fill()) {
            return null;
        }
        StringBuilder text = new StringBuilder();
        long length = 0;
        boolean ended = false;
        while (!ended && fill()) {
            int start = position;
            while (position < filled && buffer[position] != '\n' && buffer[position] != '\r') {
                position++;
            }
            length += position - start;
            if (length <= LIMIT) {
                text.append(buffer, start, position - start);
            }
            ended = position < filled;
        }
        afterReturn = ended && buffer[position++] == '\r';
        return new Line(++number, length > LIMIT ? "" : text.toString(), length > LIMIT, ended);
    }

    private boolean fill() throws IOException {
        if (position == filled) {
            position = 0;
            filled = Math.max(0, reader.read(buffer));
        }
        return filled > 0;
    }
}
