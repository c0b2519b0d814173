package ghostlight.ui.diff;

import ghostlight.language.Secrets;
import ghostlight.model.Span;
import ghostlight.ui.shared.Widgets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import javafx.scene.AccessibleRole;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;

/** A person's text with some parts highlighted and its secrets hidden. The style class says what the marks mean. */
public final class MarkedText extends TextFlow {
    static final int MOST_CHARACTERS = 4000;
    private static final int LEAD_IN = 200;
    private static final Pattern EMPHASIS =
            Pattern.compile("(`)[^`]{1,400}`|(\\*\\*)(?=[^\\s*/]).{1,400}?\\*\\*", Pattern.DOTALL);

    private static final Pattern WRAPPED = Pattern.compile("(?<=[^\\n]{60})\\n");

    private static final Pattern PADDING = Pattern.compile("(?<= ) ++");

    private final Path highlight = Widgets.styled(new Path(), "highlight");
    private final List<Span> marks = new ArrayList<>();
    private final StringBuilder visible = new StringBuilder();
    private final String text;
    private final BitSet hidden;

    /** Every character as it is stored, as a diff needs. */
    public MarkedText(String text, List<Span> spans, String style) {
        this(text, spans, style, MOST_CHARACTERS);
    }

    /** A text longer than {@code room} is cut down to the part around its first mark. */
    public MarkedText(String text, List<Span> spans, String style, int room) {
        this(text, spans, style, room, new BitSet());
    }

    private MarkedText(String text, List<Span> spans, String style, int room, BitSet hidden) {
        this.text = Secrets.mask(text);
        this.hidden = hidden;
        getStyleClass().addAll("marked-text", style);
        highlight.setManaged(false);
        getChildren().add(highlight);
        List<Span> sorted =
                spans.stream().sorted(Comparator.comparingInt(Span::start)).toList();
        int from = sorted.isEmpty() ? 0 : sorted.get(0).start() - Math.min(LEAD_IN, room / 3);
        from = Math.max(0, Math.min(from, text.length() - room));
        fill(sorted, new Span(from, Math.min(text.length(), from + room)));
        setMinWidth(0);
        setAccessibleRole(AccessibleRole.TEXT);
        setAccessibleText(visible.toString());
    }

    /** For reading: Markdown's marks for bold and code are left out, and so are a table's padding and the line breaks of a file wrapped by hand. */
    public static MarkedText quote(String text, List<Span> spans, String style, int room) {
        BitSet hidden = new BitSet();
        EMPHASIS.matcher(text).results().forEach(pair -> {
            int width = pair.group(1) == null ? 2 : 1;
            hidden.set(pair.start(), pair.start() + width);
            hidden.set(pair.end() - width, pair.end());
        });
        if (text.startsWith("|")) {
            PADDING.matcher(text).results().forEach(run -> hidden.set(run.start(), run.end()));
        }
        // Masked first, since some secrets are known by their lines.
        String flowing = WRAPPED.matcher(Secrets.mask(text)).replaceAll(" ");
        return new MarkedText(flowing, spans, style, room, hidden);
    }

    private void fill(List<Span> spans, Span shown) {
        append(shown.start() > 0 ? "…" : "", "plain");
        int done = shown.start();
        for (Span span : spans) {
            int start = Math.max(done, span.start());
            int end = Math.min(shown.end(), span.end());
            if (start < end) {
                append(between(done, start), "plain");
                int markStart = visible.length();
                append(between(start, end), "mark");
                marks.add(new Span(markStart, visible.length()));
                done = end;
            }
        }
        append(between(done, shown.end()) + (shown.end() < text.length() ? "…" : ""), "plain");
    }

    private String between(int start, int end) {
        StringBuilder words = new StringBuilder();
        for (int at = hidden.nextClearBit(start); at < end; at = hidden.nextClearBit(at + 1)) {
            // JavaFX drops carriage returns from what it lays out, which would shift the highlights.
            words.append(text.charAt(at) == '\r' ? ' ' : text.charAt(at));
        }
        return words.toString();
    }

    private void append(String words, String style) {
        if (!words.isEmpty()) {
            getChildren().add(Widgets.styled(new Text(words), "text", style));
            visible.append(words);
        }
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        List<PathElement> outline = new ArrayList<>();
        marks.forEach(mark -> outline.addAll(List.of(rangeShape(mark.start(), mark.end()))));
        highlight.getElements().setAll(outline);
    }
}
