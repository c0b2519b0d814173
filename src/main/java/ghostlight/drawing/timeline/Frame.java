package ghostlight.drawing.timeline;

import ghostlight.drawing.Box;
import ghostlight.drawing.Hotspots;
import ghostlight.drawing.Part;
import ghostlight.drawing.Pen;
import org.jspecify.annotations.Nullable;

/**
 * One drawing of a timeline.
 *
 * @param area where the lanes show
 * @param origin the x of the scale's start, which lies to the left of the view once that is zoomed
 * @param length of the whole scale
 */
record Frame(
        Pen pen,
        Box area,
        double origin,
        double length,
        Hotspots hotspots,
        @Nullable Part selected) {
    double x(double position) {
        return origin + position * length;
    }

    /** Cut off just outside the view: a shape millions of pixels long is slow to draw. */
    Box span(double start, double end, double y, double height) {
        return Box.between(Math.max(x(start), area.x() - 20), Math.min(x(end), area.right() + 20), y, height);
    }

    void hotspot(Box box, Part part) {
        hotspots.add(box.within(area), part);
    }
}
