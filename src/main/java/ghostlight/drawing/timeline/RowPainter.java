package ghostlight.drawing.timeline;

import ghostlight.drawing.Box;
import ghostlight.drawing.Face;
import ghostlight.drawing.Glyph;
import ghostlight.drawing.Ink;
import ghostlight.drawing.Pen;
import ghostlight.drawing.Pen.Stroke;
import ghostlight.drawing.SlotValue;
import ghostlight.drawing.ValueState;
import ghostlight.i18n.Messages;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws a row's values as bars, and its ghosts as a trail that runs on to the present. */
final class RowPainter {
    private static final double HEIGHT = 24;
    private static final double RADIUS = 5;
    private static final double INSET = 7;
    static final double NARROWEST_ALONE = 40;
    private static final double NARROWEST = 6;
    private static final double ENOUGH_TO_RECOGNISE = 160;

    private final Frame frame;
    private final Pen pen;
    private final double top;

    RowPainter(Frame frame, double rowTop) {
        this.frame = frame;
        this.pen = frame.pen();
        this.top = rowTop + (Lane.ROW - HEIGHT) / 2;
    }

    void draw(Row row) {
        List<List<Bar>> groups = row.heaped() ? List.of(row.bars()) : groups(row.bars());
        boolean lastIsNamed = false;
        double reached = Double.NEGATIVE_INFINITY;
        for (List<Bar> group : groups) {
            double end = group.stream().mapToDouble(Bar::end).max().orElseThrow();
            Box span = frame.span(group.get(0).start(), end, top, HEIGHT);
            double left = Math.max(span.x(), reached);
            Box box = Box.between(left, Math.max(span.right(), left + NARROWEST) - 2, top, HEIGHT);
            boolean inView = frame.x(end) >= frame.area().x() && box.overlaps(frame.area());
            lastIsNamed = inView && (group.size() == 1 ? drawValue(group.get(0).value(), box) : drawCrowd(group, box));
            reached = inView ? box.right() + 2 : reached;
        }
        List<Bar> ghosts = row.ghosts();
        Box trail = frame.span(row.end(), 1, top, HEIGHT);
        if (!ghosts.isEmpty() && trail.width() > 0) {
            drawTrail(ghosts, Box.between(Math.max(trail.x(), reached), trail.right() - 2, top, HEIGHT), lastIsNamed);
        }
    }

    /** Neighbours that overlap, or that are too narrow for a label, are drawn as one. */
    private List<List<Bar>> groups(List<Bar> bars) {
        List<List<Bar>> groups = new ArrayList<>();
        double reached = Double.NEGATIVE_INFINITY;
        boolean afterNarrow = false;
        for (Bar bar : bars) {
            boolean narrow = (bar.end() - bar.start()) * frame.length() < NARROWEST_ALONE;
            if (!(narrow && afterNarrow) && bar.start() >= reached) {
                groups.add(new ArrayList<>());
            }
            groups.get(groups.size() - 1).add(bar);
            reached = Math.max(reached, bar.end());
            afterNarrow = narrow;
        }
        return groups;
    }

    /** Returns the state that it is drawn in. In its day a ghost was a value like any other: only its trail is amiss. */
    private ValueState drawBar(SlotValue value, Box box) {
        ValueState look = value.state() == ValueState.GHOST ? ValueState.REPLACED : value.state();
        pen.fill(box, RADIUS, Ink.PAPER);
        pen.fill(box, RADIUS, look.fill());
        pen.outline(box, RADIUS, look.edge(), Stroke.THIN);
        return look;
    }

    /** Returns whether enough of the value could be written on it. */
    private boolean drawValue(SlotValue value, Box box) {
        ValueState look = drawBar(value, box);
        frame.hotspot(box, value);
        markIf(value.equals(frame.selected()), box);
        boolean holds = look != ValueState.REPLACED;
        boolean roomy = pen.ruler().width(value.label(), Face.BODY) + Glyph.SIZE + 3 * INSET < box.width();
        boolean signed = holds || (roomy && value.state() == ValueState.REPLACED);
        boolean whole = label(value.label(), signed ? look.glyph() : null, holds ? Face.BOLD : Face.BODY, box);
        return whole || box.within(frame.area()).width() > ENOUGH_TO_RECOGNISE;
    }

    private boolean drawCrowd(List<Bar> bars, Box box) {
        Crowd crowd = new Crowd(bars);
        ValueState look = drawBar(bars.get(bars.size() - 1).value(), box);
        double notched = box.x();
        for (Bar bar : bars) {
            double x = frame.x(bar.start());
            if (x >= notched + 3 && x < box.right() - 2) {
                pen.line(look.edge(), Stroke.THIN, x, box.bottom() - 4, x, box.bottom());
                notched = x;
            }
        }
        frame.hotspot(box, crowd);
        markIf(crowd.holds(frame.selected()), box);
        label(crowd.label(), null, Face.SMALL, box);
        return false;
    }

    private void drawTrail(List<Bar> ghosts, Box box, boolean alreadyNamed) {
        if (!box.overlaps(frame.area())) {
            return;
        }
        SlotValue last = ghosts.get(ghosts.size() - 1).value();
        pen.fill(box, RADIUS, Ink.PAPER);
        pen.fill(box, RADIUS, Ink.GHOST_FILL);
        pen.outline(box, RADIUS, Ink.GHOST, Stroke.DASHED);
        frame.hotspot(box, ghosts.size() == 1 ? last : new Crowd(ghosts));
        String words = Messages.text("picture.trail.many", ghosts.size());
        if (ghosts.size() == 1) {
            words = alreadyNamed ? trailWords(box) : Messages.text("picture.trail.named", last.label());
        }
        label(words, Glyph.GHOST, Face.BODY, box);
    }

    private String trailWords(Box trail) {
        String full = Messages.text("picture.trail");
        double room = trail.within(frame.area()).width() - Glyph.SIZE - 3 * INSET;
        return pen.ruler().width(full, Face.BODY) <= room ? full : Messages.text("picture.card.ghost");
    }

    private void markIf(boolean selected, Box box) {
        if (selected) {
            pen.outline(box.grown(0.5), RADIUS, Ink.ACCENT, Stroke.HEAVY);
        }
    }

    /** Written in the part of the bar that is in view. Returns whether all of it fitted. */
    private boolean label(String words, @Nullable Glyph glyph, Face face, Box bar) {
        double x = Math.max(bar.x(), frame.area().x()) + INSET;
        double right = Math.min(bar.right(), frame.area().right()) - INSET / 2;
        if (glyph != null && right - x >= Glyph.SIZE) {
            glyph.draw(pen, x + Glyph.SIZE / 2, bar.centreY());
            x += Glyph.SIZE + 5;
        }
        String fitted = pen.ruler().fit(words, face, right - x);
        pen.text(fitted, x, bar.centreY(), face, Ink.TEXT);
        return fitted.equals(words);
    }
}
