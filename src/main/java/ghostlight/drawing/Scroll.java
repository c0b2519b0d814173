package ghostlight.drawing;

import java.util.function.BiConsumer;

/** How far a view has moved along content that may be longer than it. */
public final class Scroll {
    /** Where a scroll bar can be grabbed, and what dragging it to an x and y does. */
    public record Track(Box box, BiConsumer<Double, Double> dragTo) {}

    private static final double THUMB = 4;
    private static final double TRACK = 10;
    private static final double SHORTEST_THUMB = 24;

    private double offset;
    private double content;
    private double view;

    public double offset() {
        return offset;
    }

    public void copy(Scroll other) {
        offset = other.offset;
        content = other.content;
        view = other.view;
    }

    public void resize(double newContent, double newView) {
        content = newContent;
        view = newView;
        moveTo(offset);
    }

    /** Returns whether it moved. */
    public boolean moveTo(double wanted) {
        double before = offset;
        offset = Math.max(0, Math.min(wanted, content - view));
        return Math.abs(offset - before) > 0.001;
    }

    /** Stretches the content, and keeps what is at {@code anchor} in the view where it is. */
    public void stretch(double newContent, double anchor) {
        double share = content > 0 ? (offset + anchor) / content : 0;
        content = newContent;
        moveTo(share * newContent - anchor);
    }

    /** Shows that range of the content, or its start if it is longer than the view. */
    public void reveal(double start, double end) {
        moveTo(Math.min(start, Math.max(offset, end - view)));
    }

    /** Draws a scroll bar along the right edge of {@code area}, if anything is out of view. */
    public void drawBeside(Pen pen, Box area, Hotspots hotspots) {
        if (overflows()) {
            pen.fill(new Box(area.right() - THUMB - 2, area.y() + thumbStart(), THUMB, thumbLength()), 2, Ink.LINE);
            hotspots.add(new Track(
                    new Box(area.right() - TRACK, area.y(), TRACK, area.height()),
                    (x, y) -> centreThumb(y - area.y())));
        }
    }

    /** Draws a scroll bar along the lower edge of {@code area}, if anything is out of view. */
    public void drawBelow(Pen pen, Box area, Hotspots hotspots) {
        if (overflows()) {
            pen.fill(new Box(area.x() + thumbStart(), area.bottom() - THUMB - 1, thumbLength(), THUMB), 2, Ink.LINE);
            hotspots.add(new Track(
                    new Box(area.x(), area.bottom() - TRACK, area.width(), TRACK),
                    (x, y) -> centreThumb(x - area.x())));
        }
    }

    private void centreThumb(double at) {
        moveTo((at - thumbLength() / 2) / Math.max(1, view - thumbLength()) * (content - view));
    }

    private boolean overflows() {
        return content > view + 1;
    }

    private double thumbLength() {
        return Math.max(SHORTEST_THUMB, view * view / content);
    }

    private double thumbStart() {
        return offset / (content - view) * (view - thumbLength());
    }
}
