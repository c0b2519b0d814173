package ghostlight.drawing.timeline;

import ghostlight.drawing.Box;
import ghostlight.drawing.Face;
import ghostlight.drawing.Hotspots;
import ghostlight.drawing.Ink;
import ghostlight.drawing.Part;
import ghostlight.drawing.Pen;
import ghostlight.drawing.Pen.Stroke;
import ghostlight.drawing.Picture;
import ghostlight.drawing.Ruler;
import ghostlight.drawing.Scroll;
import ghostlight.drawing.Words;
import ghostlight.i18n.Messages;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A view of a timeline: zoom stretches time, and the lanes scroll under the axis. */
public final class TimelinePicture implements Picture {
    private static final double LEFT = 12;
    private static final double RIGHT = 26;

    private static final double REACH = 6;
    private static final double ROOM_FOR_A_LABEL = 110;

    private final Timeline timeline;
    private final boolean titled;

    private final Scroll across = new Scroll();
    private final Scroll down = new Scroll();
    private Box bounds = new Box(0, 0, 0, 0);
    private Box area = bounds;
    private double zoom = 1;
    private @Nullable Instant cursor;

    /** @param titled each lane is headed by its slot's name */
    public TimelinePicture(Timeline timeline, boolean titled) {
        this.timeline = timeline;
        this.titled = titled;
    }

    /** Goes on from where a picture of the same slots was zoomed and scrolled to. */
    public void continueFrom(TimelinePicture before) {
        if (hasSlotsOf(before.timeline)) {
            zoom = before.zoom;
            across.copy(before.across);
            down.copy(before.down);
        }
    }

    private boolean hasSlotsOf(Timeline other) {
        return other.laneCount() == timeline.laneCount()
                && IntStream.range(0, other.laneCount())
                        .allMatch(i -> other.slots()
                                .get(i)
                                .id()
                                .equals(timeline.slots().get(i).id()));
    }

    /** Marks a moment, or with null none. */
    public void setCursor(@Nullable Instant time) {
        cursor = time;
        if (time != null && bounds.width() > 0) {
            double at = positionOfCursor(time) * length();
            across.reveal(at, at);
        }
    }

    /** Whether a press there moves the cursor: on its line, or anywhere on the axis. */
    public boolean grabsCursor(double x, double y) {
        return cursor != null
                && (y < area.y()
                        || Math.abs(LEFT + positionOfCursor(cursor) * length() - across.offset() - x) <= REACH);
    }

    public Instant timeAt(double x) {
        return timeline.scale().timeAt((x - LEFT + across.offset()) / length(), REACH / length());
    }

    /** Of values that share a time, the last one holds at it. */
    private double positionOfCursor(Instant time) {
        return timeline.scale().at(time.plusMillis(1));
    }

    @Override
    public void resize(double width, double height, Ruler ruler) {
        bounds = new Box(0, 0, width, height);
        double lanes = height - AxisPainter.HEIGHT - timeline.legend().height(width, ruler);
        area = new Box(0, AxisPainter.HEIGHT, width, Math.max(0, lanes));
        across.stretch(length(), 0);
        across.resize(length(), viewLength());
        down.resize(laneTop(timeline.laneCount()), area.height());
    }

    @Override
    public double heightFor(double width, Ruler ruler) {
        return AxisPainter.HEIGHT
                + laneTop(timeline.laneCount())
                + timeline.legend().height(width, ruler);
    }

    @Override
    public Picture whole(double width, Ruler ruler) {
        TimelinePicture whole = new TimelinePicture(timeline, true);
        whole.zoom = zoom;
        whole.cursor = cursor;
        whole.resize(width, whole.heightFor(width, ruler), ruler);
        whole.across.moveTo(across.offset() / length() * whole.length());
        return whole;
    }

    @Override
    public Box bounds() {
        return bounds;
    }

    @Override
    public Hotspots draw(Pen pen, @Nullable Part selected) {
        Frame frame = new Frame(pen, area, LEFT - across.offset(), length(), new Hotspots(), selected);
        pen.fill(bounds, 0, Ink.PAPER);
        AxisPainter axis = new AxisPainter(frame, timeline);

        axis.draw();
        pen.within(area, 1, 0, 0, () -> {
            int first = Bisection.firstWhere(timeline.laneCount(), lane -> laneTop(lane + 1) > down.offset());
            for (int i = first; i < timeline.laneCount() && topOf(i) < area.bottom(); i++) {
                drawLane(frame, timeline.lanes().get(i), topOf(i));
            }
        });
        pen.line(Ink.GRID, Stroke.THIN, 0, area.bottom(), area.right(), area.bottom());
        if (cursor != null) {
            axis.drawCursor(frame.x(positionOfCursor(cursor)));
        }
        down.drawBeside(pen, area, frame.hotspots());
        across.drawBelow(pen, new Box(LEFT, area.y(), viewLength(), area.height()), frame.hotspots());
        timeline.legend().draw(pen, area.bottom(), bounds.width());
        return frame.hotspots();
    }

    private void drawLane(Frame frame, Lane lane, double top) {
        Pen pen = frame.pen();
        double y = top + Lane.PADDING;
        if (titled) {
            pen.line(Ink.GRID, Stroke.THIN, 0, top, area.right(), top);
            String name = pen.ruler().fit(Words.name(lane.slot()), Face.BOLD, viewLength() - LEFT);
            pen.text(name, LEFT, y + Lane.TITLE / 2, Face.BOLD, Ink.TEXT);
            y += Lane.TITLE;
        }
        for (Row row : lane.rows()) {
            new RowPainter(frame, y).draw(row);
            y += Lane.ROW;
        }
        for (List<Tick> line : lane.tickLines()) {
            new TickPainter(frame, timeline).draw(line, y + Lane.TICK_LINE / 2);
            y += Lane.TICK_LINE;
        }
    }

    @Override
    public void zoom(double factor, double x, double y) {
        zoom = Math.max(1, Math.min(zoom * factor, Math.max(64, timeline.scale().steps() * 4.0)));
        across.stretch(length(), x - LEFT);
    }

    @Override
    public boolean pan(double byX, double byY) {
        boolean movedAcross = across.moveTo(across.offset() - byX);
        return down.moveTo(down.offset() - byY) || movedAcross;
    }

    @Override
    public void fit() {
        zoom = 1;
        across.stretch(length(), 0);
    }

    @Override
    public void reveal(Part part) {
        if (part instanceof Crowd crowd) {
            Bar middle = crowd.bars().get(crowd.bars().size() / 2);
            zoom(3, LEFT + middle.start() * length() - across.offset(), 0);
            return;
        }
        int lane = laneOf(part);
        if (lane < 0) {
            return;
        }
        down.reveal(laneTop(lane), laneTop(lane + 1));
        if (part instanceof Tick tick) {
            double at = timeline.positionOf(tick) * length();
            across.reveal(at - ROOM_FOR_A_LABEL, at + ROOM_FOR_A_LABEL);
        }
        timeline.lanes()
                .get(lane)
                .bars()
                .filter(bar -> bar.value().equals(part))
                .forEach(this::reveal);
    }

    private void reveal(Bar bar) {
        double width = (bar.end() - bar.start()) * length();
        if (width > 0 && width < RowPainter.NARROWEST_ALONE) {
            zoom(ROOM_FOR_A_LABEL / width, LEFT + bar.start() * length() - across.offset(), 0);
        }
        across.reveal(bar.start() * length(), bar.end() * length());
    }

    @Override
    public Optional<Part> step(@Nullable Part from, Step step) {
        List<Part> entries = timeline.entries();
        int lane = from == null ? -1 : laneOf(from);
        if (lane < 0) {
            return entries.stream().findFirst();
        }
        if (step == Step.UP || step == Step.DOWN) {
            int next = lane + (step == Step.UP ? -1 : 1);
            boolean exists = next >= 0 && next < timeline.laneCount();
            return exists ? Optional.of(timeline.lanes().get(next).values().get(0)) : Optional.empty();
        }
        int next = entries.indexOf(from) + (step == Step.PREVIOUS ? -1 : 1);
        return next >= 0 && next < entries.size() ? Optional.of(entries.get(next)) : Optional.empty();
    }

    @Override
    public String summary() {

        return Messages.text("picture.timeline.summary", timeline.laneCount(), timeline.valueCount());
    }

    private int laneOf(Part part) {
        String slotId = part.slot().id();
        return IntStream.range(0, timeline.laneCount())
                .filter(i -> timeline.lanes().get(i).slot().id().equals(slotId))
                .findFirst()
                .orElse(-1);
    }

    private double laneTop(int lane) {
        return timeline.topOf(lane, titled);
    }

    private double topOf(int lane) {
        return area.y() + laneTop(lane) - down.offset();
    }

    private double viewLength() {
        return Math.max(1, bounds.width() - LEFT - RIGHT);
    }

    private double length() {
        return viewLength() * zoom;
    }
}
