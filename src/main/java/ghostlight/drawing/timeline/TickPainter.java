package ghostlight.drawing.timeline;

import ghostlight.drawing.Box;
import ghostlight.drawing.Face;
import ghostlight.drawing.Glyph;
import ghostlight.drawing.Ink;
import ghostlight.drawing.Pen;
import ghostlight.drawing.Pen.Stroke;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Draws a line of ticks. Those that would touch become one, which shows the worst of them. */
final class TickPainter {
    private record Cluster(double x, List<Tick> ticks) {
        Tick worst() {
            return ticks.stream().filter(Tick::stale).findFirst().orElse(ticks.get(0));
        }
    }

    private static final double HALF = Glyph.SIZE / 2;
    private static final double GAP = 4;

    private final Frame frame;
    private final Timeline timeline;

    TickPainter(Frame frame, Timeline timeline) {
        this.frame = frame;
        this.timeline = timeline;
    }

    void draw(List<Tick> ticks, double y) {
        List<Cluster> clusters = clusters(ticks);
        double free = frame.area().x() + GAP;
        for (int i = 0; i < clusters.size(); i++) {
            Cluster cluster = clusters.get(i);
            Box box = Box.around(cluster.x, y, HALF + 2);
            cluster.worst().glyph().draw(frame.pen(), cluster.x, y);
            frame.hotspot(box, cluster.worst());
            if (cluster.ticks.stream().anyMatch(tick -> tick.equals(frame.selected()))) {
                frame.pen().outline(box.grown(1), 4, Ink.ACCENT, Stroke.FIRM);
            }
            double next = i + 1 < clusters.size() ? clusters.get(i + 1).x - HALF : frame.x(1);
            free = caption(cluster, y, free, Math.min(next, frame.area().right()) - GAP);
        }
    }

    private List<Cluster> clusters(List<Tick> ticks) {
        List<Cluster> clusters = new ArrayList<>();
        for (Tick tick : ticks.stream()
                .sorted(Comparator.comparingDouble(timeline::positionOf))
                .toList()) {
            double x = frame.x(timeline.positionOf(tick));
            if (x < frame.area().x() || x > frame.area().right()) {
                continue;
            }
            if (clusters.isEmpty() || x - clusters.get(clusters.size() - 1).x > Glyph.SIZE + 2) {
                clusters.add(new Cluster(x, new ArrayList<>()));
            }
            clusters.get(clusters.size() - 1).ticks.add(tick);
        }
        return clusters;
    }

    /** Writes on whichever side has room between {@code free} and {@code limit}, and returns where room begins again. */
    private double caption(Cluster cluster, double y, double free, double limit) {
        Pen pen = frame.pen();
        Tick worst = cluster.worst();
        long alike = cluster.ticks.stream()
                .filter(tick -> tick.stale() == worst.stale())
                .count();
        String count = alike > 1 ? "×" + alike : "";
        double before = cluster.x - HALF - GAP;
        double after = cluster.x + HALF + GAP;
        List<String> choices = worst.stale()
                ? List.of((worst.caption() + " " + count).strip(), (worst.kind() + " " + count).strip(), count)
                : List.of(count);
        Ink ink = worst.stale() ? Ink.TEXT : Ink.MUTED;
        for (String words : choices) {
            double width = pen.ruler().width(words, Face.SMALL);
            boolean fitsAfter = after + width <= limit;
            if (before - width >= free && (worst.stale() || !fitsAfter)) {
                pen.text(words, before - width, y, Face.SMALL, ink);
                return after;
            }
            if (fitsAfter) {
                pen.text(words, after, y, Face.SMALL, ink);
                return after + width + 2 * GAP;
            }
        }
        return after;
    }
}
