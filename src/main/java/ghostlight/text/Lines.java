package ghostlight.text;

import ghostlight.model.Place;
import ghostlight.model.Span;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A file's text with every line end as {@code \n}, and the way back to the file's own offsets and line ends. */
public final class Lines {
    private final String original;
    private final String text;
    private final int[] starts;
    private final int[] originalStarts;

    public Lines(String original) {
        this.original = original;
        this.text = original.replace("\r\n", "\n").replace('\r', '\n');
        this.starts = lineStarts(text);
        this.originalStarts = original.length() == text.length() ? starts : lineStarts(original);
    }

    public String text() {
        return text;
    }

    /** A final line end is followed by one more, empty, line. */
    public int count() {
        return starts.length;
    }

    /** The line that holds an offset. Lines count from 1. */
    public int number(int offset) {
        int found = Arrays.binarySearch(starts, offset);
        return found >= 0 ? found + 1 : -found - 1;
    }

    /** The end of the text, for the line after the last. */
    public int start(int line) {
        return line > count() ? text.length() : starts[line - 1];
    }

    /** The offset before the line end. */
    public int end(int line) {
        return line >= count() ? text.length() : starts[line] - 1;
    }

    /** Empty before the first line and after the last. */
    public String line(int line) {
        return line < 1 ? "" : text.substring(start(line), end(line));
    }

    /** The span without the white space at its ends. */
    public Span trim(int from, int to) {
        int start = from;
        int end = to;
        while (start < end && isSpace(text.charAt(start))) {
            start++;
        }
        while (end > start && isSpace(text.charAt(end - 1))) {
            end--;
        }
        return new Span(start, end);
    }

    public Place place(String file, Span span) {
        return new Place(file, number(span.start()), number(Math.max(span.start(), span.end() - 1)));
    }

    /** A span of {@link #text()} as a span of the file. */
    public Span toOriginal(Span span) {
        return new Span(toOriginal(span.start()), toOriginal(span.end()));
    }

    /** New text with the line ends that the file has at that offset of {@link #text()}. */
    public String withLineEndsAt(int offset, String newText) {
        return newText.replace("\n", lineEndNear(number(offset)));
    }

    /** The words of all its lines, with a space between each two. */
    public static String oneLine(String text) {
        return text.lines().map(String::strip).filter(line -> !line.isEmpty()).collect(Collectors.joining(" "));
    }

    /** No-break spaces too, as in text copied from a web page. */
    public static boolean isSpace(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c);
    }

    private int toOriginal(int offset) {
        int line = number(offset);
        return originalStarts[line - 1] + offset - starts[line - 1];
    }

    private String lineEndNear(int line) {
        int ended = Math.min(line, count() - 1);
        return ended < 1 ? "\n" : original.substring(toOriginal(end(ended)), originalStarts[ended]);
    }

    private static int[] lineStarts(String text) {
        IntStream.Builder starts = IntStream.builder().add(0);
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\n' || (c == '\r' && !text.startsWith("\n", i + 1))) {
                starts.add(i + 1);
            }
        }
        return starts.build().toArray();
    }
}
