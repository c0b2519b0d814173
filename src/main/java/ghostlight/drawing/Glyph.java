package ghostlight.drawing;

import ghostlight.drawing.Pen.Stroke;
import java.util.stream.IntStream;

/** The small signs that carry a meaning by shape, so that colour never carries it alone. */
public enum Glyph {
    CHECK,
    CLOCK,
    GHOST,
    CONFLICT,
    ENDED,
    QUERY,
    STALE_ANSWER,
    MENTION,
    STALE_MENTION;

    /** Every glyph fits a square of this size around its centre. */
    public static final double SIZE = 14;

    private static final double[] GHOST_SHAPE = {
        -5.5, 6.5, -5.5, -1, -5, -3.4, -3.8, -5.1, -2, -6.2, 0, -6.5, 2, -6.2, 3.8, -5.1, 5, -3.4, 5.5, -1, 5.5, 6.5,
        2.8, 4, 0, 6.5, -2.8, 4
    };

    public void draw(Pen pen, double x, double y) {
        switch (this) {
            case CHECK -> pen.line(Ink.CURRENT, Stroke.HEAVY, at(x, y, -4.5, 0.5, -1.5, 3.5, 4.5, -3.5));
            case CLOCK -> {
                pen.outline(Box.around(x, y, 5.5), 5.5, Ink.MUTED, Stroke.THIN);
                pen.line(Ink.MUTED, Stroke.THIN, at(x, y, 0, -3, 0, 0.5, 2.5, 1.5));
            }
            case GHOST -> {
                pen.polygon(Ink.GHOST, at(x, y, GHOST_SHAPE));
                pen.fill(Box.around(x - 2.1, y - 1.4, 1.3), 1.3, Ink.PAPER);
                pen.fill(Box.around(x + 2.1, y - 1.4, 1.3), 1.3, Ink.PAPER);
            }
            case CONFLICT -> {
                pen.line(Ink.STALE, Stroke.FIRM, at(x, y, -5, -2, 5, -2));
                pen.line(Ink.STALE, Stroke.FIRM, at(x, y, -5, 2, 5, 2));
                pen.line(Ink.STALE, Stroke.FIRM, at(x, y, 2.5, -5.5, -2.5, 5.5));
            }
            case ENDED -> pen.fill(Box.around(x, y, 4), 1, Ink.MUTED);
            case QUERY -> {
                pen.fill(Box.around(x, y, 4.5), 4.5, Ink.PAPER);
                pen.outline(Box.around(x, y, 4.5), 4.5, Ink.ACCENT, Stroke.FIRM);
            }
            case STALE_ANSWER -> {
                pen.polygon(Ink.STALE, at(x, y, 0, -7, 7, 6, -7, 6));
                pen.fill(new Box(x - 0.8, y - 2.5, 1.6, 4.4), 0, Ink.PAPER);
                pen.fill(new Box(x - 0.8, y + 3, 1.6, 1.6), 0, Ink.PAPER);
            }
            case MENTION -> pen.line(Ink.MUTED, Stroke.FIRM, at(x, y, 0, -4.5, 0, 4.5));
            case STALE_MENTION -> pen.polygon(Ink.GHOST, at(x, y, 0, -6, 6, 0, 0, 6, -6, 0));
        }
    }

    private static double[] at(double x, double y, double... offsets) {
        return IntStream.range(0, offsets.length)
                .mapToDouble(i -> offsets[i] + (i % 2 == 0 ? x : y))
                .toArray();
    }
}
