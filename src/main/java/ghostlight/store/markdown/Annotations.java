package ghostlight.store.markdown;

import ghostlight.model.Dated;
import ghostlight.model.Declared;
import ghostlight.model.Form;
import ghostlight.model.Span;
import ghostlight.text.FullDates;
import ghostlight.text.Lines;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a host writes around a memory's words: marker comments above it, a priority tag before it, and its source
 * and comments after it.
 *
 * @param words the span of the words themselves
 * @param start where the first marker above it starts; where its own source starts, if it has none
 * @param stamps the spans of the dates that say when it was observed
 */
record Annotations(
        Span words, int start, List<Span> stamps, @Nullable Dated time, Declared declared, boolean hasStatus) {
    private static final String OPEN = "<!--";
    private static final String CLOSE = "-->";
    private static final String DAY = "(\\d{4}-\\d\\d-\\d\\d)";
    private static final int MAX_SOURCE_LENGTH = 400;
    private static final Pattern MARKER =
            Pattern.compile("<!--[\\s\\h]*+(?:openclaw-memory-|(?:observed|status|importance|trigger|project):)");
    private static final Pattern PRIORITY_TAG = Pattern.compile("\\[P([012])](?:\\[" + DAY + "])?\\h++(?=\\S)");
    /** P0, P1 and P2 on the scale of the importance annotation. */
    private static final List<Double> PRIORITY_IMPORTANCE = List.of(10.0, 6.0, 3.0);

    private static final Pattern PROMOTION =
            Pattern.compile("\\s(?:\\[score=[^\\]]*+]|Source: \\S+\\.md#L\\d+(?:-L\\d+)?)$");
    private static final Pattern OBSERVED = Pattern.compile("\\bobserved:\\h*+" + DAY);
    private static final Pattern STATUS =
            Pattern.compile("\\bstatus:\\h*+(active|superseded)\\b", Pattern.CASE_INSENSITIVE);
    private static final Pattern IMPORTANCE = Pattern.compile("\\bimportance:\\h*+(\\d{1,3}(?:\\.\\d{1,6})?)");
    private static final Pattern RECALLS = Pattern.compile("\\brecalls=(\\d{1,9})");
    private static final Pattern SOURCE = Pattern.compile("\\b(?:source=|Source: )([^\\s\\]]++)");

    /** A comment that belongs to the memory below it. */
    static boolean isMarker(String comment) {
        return MARKER.matcher(comment).lookingAt();
    }

    static boolean isOnlyComments(String text) {
        int at = 0;
        while (text.startsWith(OPEN, at)) {
            int close = text.indexOf(CLOSE, at);
            int reopened = text.indexOf(OPEN, at + 1);
            if (close < 0 || (reopened >= 0 && reopened < close)) {
                return false;
            }
            at = close + CLOSE.length();
            while (at < text.length() && Lines.isSpace(text.charAt(at))) {
                at++;
            }
        }
        return at == text.length();
    }

    /** @param markers the span of the marker comments right above the block; empty, at its start, if there are none */
    static Annotations of(Lines lines, Block block, Span markers) {
        Span content = block.content();
        List<Span> stamps = new ArrayList<>();
        int start = content.start();
        int end = block.form() == Form.CODE ? content.end() : endOfWords(lines, content);
        Matcher tag = PRIORITY_TAG.matcher(lines.text()).region(start, end);
        Optional<Double> priority = Optional.empty();
        if (block.form() == Form.ITEM && tag.lookingAt()) {
            priority = Optional.of(PRIORITY_IMPORTANCE.get(Integer.parseInt(tag.group(1))));
            if (tag.group(2) != null) {
                stamps.add(new Span(tag.start(2), tag.end(2)));
            }
            start = tag.end();
        }
        Span trailing = new Span(end, content.end());
        if (markers.length() + trailing.length() == 0 && priority.isEmpty()) {
            return new Annotations(content, markers.start(), List.of(), null, Declared.NOTHING, false);
        }
        for (Span span : List.of(markers, trailing)) {
            OBSERVED.matcher(lines.text())
                    .region(span.start(), span.end())
                    .results()
                    .forEach(date -> stamps.add(new Span(date.start(1), date.end(1))));
        }
        String notes = markers.of(lines.text()) + " " + trailing.of(lines.text());
        Dated time = Stream.concat(stamps.stream().map(stamp -> stamp.of(lines.text())), find(SOURCE, notes).stream())
                .flatMap(text -> FullDates.last(text).stream())
                .findFirst()
                .map(date -> Dated.day(date.day(), Dated.Basis.TEXT))
                .orElse(null);
        return new Annotations(
                new Span(start, end),
                markers.start(),
                stamps,
                time,
                declared(notes, priority),
                find(STATUS, notes).isPresent());
    }

    private static int endOfWords(Lines lines, Span content) {
        String text = content.of(lines.text());
        int end = text.length();
        while (text.startsWith(CLOSE, end - CLOSE.length())) {
            int open = text.lastIndexOf(OPEN, end - CLOSE.length());
            if (open <= 0 || text.charAt(open - 1) == '\\') {
                break;
            }
            end = lines.trim(content.start(), content.start() + open).length();
        }
        if (text.contains("[score=") || text.contains("Source: ")) {
            Matcher promotion = PROMOTION.matcher(text).region(Math.max(0, end - MAX_SOURCE_LENGTH), end);
            end = promotion.find() ? promotion.start() : end;
        }
        return lines.trim(content.start(), content.start() + end).end();
    }

    private static Declared declared(String notes, Optional<Double> priority) {
        return new Declared(
                null,
                null,
                find(STATUS, notes).filter("superseded"::equalsIgnoreCase).isPresent(),
                List.of(),
                null,
                null,
                find(SOURCE, notes).orElse(null),
                find(IMPORTANCE, notes).map(Double::valueOf).or(() -> priority).orElse(null),
                find(RECALLS, notes).map(Integer::valueOf).orElse(null));
    }

    private static Optional<String> find(Pattern field, String notes) {
        return field.matcher(notes).results().findFirst().map(match -> match.group(1));
    }
}
