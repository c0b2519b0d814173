package ghostlight.ui.diff;

import ghostlight.language.Secrets;
import ghostlight.model.Span;
import ghostlight.ui.shared.Widgets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import javafx.scene.AccessibleRole;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;

/** A person's text with some parts highlighted and its secrets hidden. The style class says what the marks mean. */
public final class MarkedText extends TextFlow {
    private static final int MOST_CHARACTERS = 4000;
    private static final int LEAD_IN = 200;

    private final Path highlight = Widgets.styled(new Path(), "highlight");
    private final List<Span> marks = new ArrayList<>();
    private int length;

    public MarkedText(String text, List<Span> spans, String style) {
        this(text, spans, style, MOST_CHARACTERS);
    }

    /** A text longer than {@code room} is cut down to the part around its first mark. */
    public MarkedText(String text, List<Span> spans, String style, int room) {
        getStyleClass().addAll("marked-text", style);
        highlight.setManaged(false);
        getChildren().add(highlight);
        String masked = Secrets.mask(text);
        List<Span> sorted =
                spans.stream().sorted(Comparator.comparingInt(Span::start)).toList();
        int from = sorted.isEmpty() ? 0 : sorted.get(0).start() - Math.min(LEAD_IN, room / 3);
        from = Math.max(0, Math.min(from, masked.length() - room));
        int to = Math.min(masked.length(), from + room);
        fill(masked, sorted, new Span(from, to));
        setMinWidth(0);
        setAccessibleRole(AccessibleRole.TEXT);
        setAccessibleText(masked.substring(from, to));
    }

    private void fill(String text, List<Span> spans, Span shown) {
        append(shown.start() > 0 ? "…" : "", "plain");
        int done = shown.start();
        for (Span span : spans) {
            int start = Math.max(done, span.start());
            int end = Math.min(shown.end(), span.end());
            if (start < end) {
                append(text.substring(done, start), "plain");
                marks.add(new Span(length, length + end - start));
                append(text.substring(start, end), "mark");
                done = end;
            }
        }
        append(text.substring(done, shown.end()) + (shown.end() < text.length() ? "…" : ""), "plain");
    }

    private void append(String words, String style) {
        if (!words.isEmpty()) {
            // JavaFX drops carriage returns from what it lays out, which would shift the highlights.
            getChildren().add(Widgets.styled(new Text(words.replace('\r', ' ')), "text", style));
            length += words.length();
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
