package ghostlight.drawing.chain;

import ghostlight.drawing.Box;
import ghostlight.drawing.Part;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A line between two cards, and the room for its words.
 *
 * @param arrow null where an old value was retired and no link says for what
 * @param points x, y, x, y and so on; the last stretch runs right or down
 */
record Connector(@Nullable Arrow arrow, List<Double> points, Box words) {
    boolean shows(@Nullable Part part) {
        return arrow != null && arrow.equals(part);
    }

    Box bounds() {
        double left = words.x();
        double top = words.y();
        double right = words.right();
        double bottom = words.bottom();
        for (int i = 0; i < points.size(); i += 2) {
            left = Math.min(left, points.get(i));
            right = Math.max(right, points.get(i));
            top = Math.min(top, points.get(i + 1));
            bottom = Math.max(bottom, points.get(i + 1));
        }
        return Box.between(left, right, top, bottom - top);
    }
}
