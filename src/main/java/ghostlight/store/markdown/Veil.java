package ghostlight.store.markdown;

import ghostlight.model.Span;
import ghostlight.text.Lines;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Blanks out what would mislead a Markdown parser in an agent's notes, keeping every offset: front matter, generated
 * blocks, comment lines, lines of bare HTML tags, and code fences that never close.
 */
final class Veil {
    private static final Pattern FENCE =
            Pattern.compile("([ \\t>]*+(?:(?:[-*+]|\\d{1,9}[.)]) ++)?)(`{3,}+|~{3,}+)([^`]*+)");
    private static final Pattern GENERATED = Pattern.compile("<!-- ?openclaw:dreaming:\\w+:start ?-->");
    private static final Pattern BARE_TAGS = Pattern.compile(
            "(?:</?(?:details|summary|div|p|br|hr|center|section|table|thead|tbody|tr|ul|ol|img|a)\\b[^<>]*+>\\s*+)++",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern MARKER = Pattern.compile("\\h*+(?:[-*+]|\\d{1,9}[.)]|#{1,6})\\h++");
    private static final int MAX_LINES_AHEAD = 2_000;

    private final Lines lines;
    private final char[] text;
    private final List<Span> comments = new ArrayList<>();

    /** @param firstLine the first line after the front matter */
    Veil(Lines lines, int firstLine) {
        this.lines = lines;
        this.text = lines.text().toCharArray();
        blank(0, lines.start(firstLine));
        int line = firstLine;
        while (line <= lines.count()) {
            line = visit(line) + 1;
        }
    }

    static boolean isBareTags(String line) {
        return line.startsWith("<") && BARE_TAGS.matcher(line).matches();
    }

    String text() {
        return new String(text);
    }

    /** The comments that have lines to themselves, in order. */
    List<Span> comments() {
        return comments;
    }

    /** Returns the last line of the construct that starts on this one. */
    private int visit(int line) {
        String content = lines.line(line).strip();
        if (content.indexOf('\u00A0') >= 0 || content.indexOf('\u3000') >= 0) {
            plainSpacesAroundMarker(line);
        }
        if (content.startsWith("<!--")) {
            return GENERATED.matcher(content).matches() ? generated(line, content) : comment(line);
        }
        if (isBareTags(content)) {
            blank(lines.start(line), lines.end(line));
        } else if (content.contains("```") || content.contains("~~~")) {
            return fence(line);
        }
        return line;
    }

    /** Text from a web page or a Chinese keyboard has other spaces, after which Markdown sees no list or heading. */
    private void plainSpacesAroundMarker(int line) {
        Matcher marker = MARKER.matcher(lines.line(line));
        int end = lines.start(line) + (marker.lookingAt() ? marker.end() : 0);
        for (int i = lines.start(line); i < end; i++) {
            text[i] = Character.isSpaceChar(text[i]) ? ' ' : text[i];
        }
    }

    private int generated(int line, String start) {
        String end = start.replace(":start", ":end");
        int last = nextLine(line, lines.count(), content -> content.contains(end) || content.contains(start));
        int hidden = lines.line(last).contains(end) ? last : line;
        blank(lines.start(line), lines.end(hidden));
        return hidden;
    }

    private int comment(int line) {
        int last = lines.line(line).contains("-->")
                ? line
                : nextLine(
                        line, line + MAX_LINES_AHEAD, content -> content.contains("-->") || content.contains("<!--"));
        Span span = lines.trim(lines.start(line), lines.end(last));
        if (!Annotations.isOnlyComments(span.of(lines.text()))) {
            return line;
        }
        comments.add(span);
        blank(span.start(), span.end());
        return last;
    }

    /** A fence is unpaired if the file ends, or another block opens with a language, before it closes. */
    private int fence(int line) {
        Matcher opening = FENCE.matcher(lines.line(line));
        if (!opening.matches()) {
            return line;
        }
        String marks = opening.group(2);
        int next = nextLine(
                line,
                line + MAX_LINES_AHEAD,
                content -> content.contains(marks) && FENCE.matcher(content).matches());
        Matcher closing = FENCE.matcher(lines.line(next));
        if (next > line && closing.matches() && closing.group(3).isBlank()) {
            if (!staysIndented(line, next, opening.start(2))) {
                moveToMargin(line, marks);
                moveToMargin(next, marks);
            }
            return next;
        }
        blank(lines.start(line) + opening.start(2), lines.end(line));
        return line;
    }

    /** Code that leaves its list item would end there, and its closing fence would open a block that has no end. */
    private boolean staysIndented(int open, int close, int column) {
        return indent(close) == column
                && IntStream.range(open + 1, close)
                        .allMatch(line -> indent(line)
                                >= Math.min(column, lines.line(line).length()));
    }

    private long indent(int line) {
        return lines.line(line)
                .chars()
                .takeWhile(c -> c == ' ' || c == '\t' || c == '>')
                .count();
    }

    private void moveToMargin(int line, String marks) {
        blank(lines.start(line), lines.end(line));
        marks.getChars(0, marks.length(), text, lines.start(line));
    }

    /** The first such line below that one and up to {@code limit}; that one itself if there is none. */
    private int nextLine(int line, int limit, Predicate<String> wanted) {
        for (int next = line + 1; next <= Math.min(limit, lines.count()); next++) {
            if (wanted.test(lines.line(next))) {
                return next;
            }
        }
        return line;
    }

    private void blank(int start, int end) {
        for (int i = start; i < end; i++) {
            text[i] = text[i] == '\n' ? '\n' : ' ';
        }
    }
}
