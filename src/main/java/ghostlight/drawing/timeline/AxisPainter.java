package ghostlight.drawing.timeline;

import ghostlight.drawing.Box;
import ghostlight.drawing.Face;
import ghostlight.drawing.Ink;
import ghostlight.drawing.Pen;
import ghostlight.drawing.Pen.Stroke;
import ghostlight.drawing.Words;
import ghostlight.i18n.Messages;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;

/** Draws the dates above the lanes, the undated bands and the present. A label that would touch another is left out. */
final class AxisPainter {
    static final double HEIGHT = 28;

    private static final double MIDDLE = 14;
    private static final double HANDLE = 7;
    private static final double GAP = 12;
    private static final double ROOM_FOR_A_TIME = 40;
    /** Dates between the changes are only for bearings, so they keep well apart. */
    private static final double BEARING_SPACING = 240;

    private final Frame frame;
    private final Pen pen;
    private final Timeline timeline;
    private final List<Box> taken = new ArrayList<>();

    AxisPainter(Frame frame, Timeline timeline) {
        this.frame = frame;
        this.pen = frame.pen();
        this.timeline = timeline;
    }

    /** Everything that lies behind the lanes. */
    void draw() {
        List<Box> bands = timeline.scale().bands().stream()
                .map(band ->
                        frame.span(band.start(), band.end(), 0, frame.area().bottom()))
                .map(band -> band.x() <= frame.x(0) ? Box.between(0, band.right(), 0, band.height()) : band)
                .filter(band -> band.overlaps(frame.area()))
                .toList();
        bands.forEach(band -> pen.fill(band, 0, Ink.SHADE));
        drawNow();
        bands.forEach(this::nameBand);
        drawChanges();
        drawFirstDate();
        drawBearings();
        pen.line(Ink.GRID, Stroke.THIN, 0, HEIGHT, frame.area().right(), HEIGHT);
    }

    /** Drawn over the lanes. */
    void drawCursor(double x) {
        pen.line(Ink.TEXT, Stroke.FIRM, x, HEIGHT - 4, x, frame.area().bottom());
        pen.polygon(Ink.TEXT, x - HANDLE, HEIGHT - HANDLE, x + HANDLE, HEIGHT - HANDLE, x, HEIGHT + 2);
    }

    private void drawNow() {
        double x = xOf(timeline.now());
        if (x < 0 || x > frame.area().right()) {
            return;
        }
        String now = Messages.text("picture.now");
        double width = pen.ruler().width(now, Face.SMALL_BOLD);
        double left = Math.max(2, Math.min(x - width / 2, frame.area().right() - width - 2));
        taken.add(new Box(left, 0, width, HEIGHT));
        pen.text(now, left, MIDDLE - 1, Face.SMALL_BOLD, Ink.ACCENT);
        pen.polygon(Ink.ACCENT, x - 4, HEIGHT - 6, x + 4, HEIGHT - 6, x, HEIGHT);
        pen.line(Ink.ACCENT, Stroke.FIRM, x, HEIGHT - 2, x, frame.area().bottom());
    }

    private void nameBand(Box band) {
        double left = Math.max(band.x(), 0) + GAP;
        for (String name : List.of(Messages.text("picture.undated.long"), Messages.text("picture.undated"))) {
            if (left + pen.ruler().width(name, Face.SMALL) + GAP <= band.right() && write(name, left)) {
                return;
            }
        }
    }

    private void drawChanges() {
        List<Instant> knots = timeline.changes();
        Instant written = null;
        int i = firstFrom(knots, 0);
        while (i < knots.size() && xOf(knots.get(i)) <= frame.area().right()) {
            Instant knot = knots.get(i);
            double x = xOf(knot);
            i = firstFrom(knots, x + 1);
            boolean repeats = written != null && written.getEpochSecond() == knot.getEpochSecond();
            if (repeats || knot.equals(timeline.now()) || !isFree(x, 1)) {
                continue;
            }
            int later = firstFrom(knots, x + ROOM_FOR_A_TIME);
            Instant next = later < knots.size() ? knots.get(later) : null;
            if (write(DateLabels.of(knot, written, next), x + 5)) {
                pen.line(Ink.GRID, Stroke.THIN, x, 6, x, frame.area().bottom());
                written = knot;
            }
        }
    }

    /** The axis may begin with a query, before any change. */
    private void drawFirstDate() {
        Instant first = timeline.scale().knots().get(0);
        if (first.isBefore(timeline.now())) {
            write(Words.day(first), xOf(first) + 5);
        }
    }

    /** Long stretches without a change get a plain date here and there, so that a zoomed view never lacks one. */
    private void drawBearings() {
        List<Instant> knots = timeline.scale().knots();
        // Every stretch that is long enough holds one of these places.
        int[] stretches = DoubleStream.iterate(
                        0, x -> x < frame.area().right() + BEARING_SPACING, x -> x + BEARING_SPACING)
                .mapToInt(x -> firstFrom(knots, x) - 1)
                .filter(i -> i >= 0 && i + 1 < knots.size())
                .distinct()
                .toArray();
        for (int i : stretches) {
            double left = xOf(knots.get(i));
            double right = xOf(knots.get(i + 1).minusNanos(1));
            long days = ChronoUnit.DAYS.between(knots.get(i), knots.get(i + 1));
            if (right - left < 2 * BEARING_SPACING || days < 2) {
                continue;
            }
            double perDay = (right - left) / days;
            long step = (long) Math.ceil(BEARING_SPACING / perDay);
            Instant midnight = knots.get(i).truncatedTo(ChronoUnit.DAYS);
            long first = Math.max(1, (long) (-left / perDay) / step) * step;
            for (long day = first;
                    day < days && left + day * perDay < frame.area().right();
                    day += step) {
                Instant time = midnight.plus(Duration.ofDays(day));
                double x = xOf(time);
                if (write(Words.day(time), x + 5)) {
                    pen.line(Ink.GRID, Stroke.THIN, x, 6, x, HEIGHT);
                }
            }
        }
    }

    private int firstFrom(List<Instant> times, double x) {
        return Bisection.firstWhere(times.size(), i -> xOf(times.get(i)) >= x);
    }

    private double xOf(Instant time) {
        return frame.x(timeline.scale().at(time));
    }

    private boolean write(String words, double x) {
        double width = pen.ruler().width(words, Face.SMALL);
        if (x < 0 || x + width > frame.area().right() || !isFree(x, width)) {
            return false;
        }
        taken.add(new Box(x, 0, width, HEIGHT));
        pen.text(words, x, MIDDLE, Face.SMALL, Ink.MUTED);
        return true;
    }

    private boolean isFree(double x, double width) {
        Box wanted = new Box(x, 0, width, HEIGHT).grown(GAP / 2);
        return taken.stream().noneMatch(wanted::overlaps);
    }
}
