package ghostlight.language;

import ghostlight.model.Span;
import java.util.List;

/** Places in a text. */
public final class Spans {
    private Spans() {}

    /** {@code span}, widened to the whole of each clause or sentence that it touches. */
    public static Span widened(Span span, List<Span> pieces) {
        int start = span.start();
        int end = span.end();
        for (Span piece : pieces) {
            if (piece.overlaps(span)) {
                start = Math.min(start, piece.start());
                end = Math.max(end, piece.end());
            }
        }
        return new Span(start, end);
    }
}
