package ghostlight.drawing;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The key at the foot of a picture. It wraps when it is too long for a line. */
public record Legend(List<Entry> entries) {
    /** A sign and its meaning, or a remark without a sign. */
    public record Entry(@Nullable Glyph glyph, String label) {
        public static Entry of(ValueState state) {
            return new Entry(state.glyph(), state.label());
        }

        private double indent() {
            return glyph == null ? 0 : Glyph.SIZE + 5;
        }
    }

    private static final double LINE = 20;
    private static final double MARGIN = 12;
    private static final double GAP = 16;
    private static final double PADDING = 4;

    public double height(double width, Ruler ruler) {
        List<Box> places = places(width, ruler);
        return places.isEmpty() ? 0 : places.get(places.size() - 1).bottom() + PADDING;
    }

    public void draw(Pen pen, double top, double width) {
        List<Box> places = places(width, pen.ruler());
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            Box place = places.get(i);
            Glyph glyph = entry.glyph();
            if (glyph != null) {
                glyph.draw(pen, place.x() + Glyph.SIZE / 2, top + place.centreY());
            }
            double x = place.x() + entry.indent();
            String label = pen.ruler().fit(entry.label(), Face.SMALL, width - x);
            pen.text(label, x, top + place.centreY(), Face.SMALL, Ink.MUTED);
        }
    }

    private List<Box> places(double width, Ruler ruler) {
        List<Box> places = new ArrayList<>();
        double x = MARGIN;
        double y = PADDING;
        for (Entry entry : entries) {
            double needed = entry.indent() + ruler.width(entry.label(), Face.SMALL);
            if (x > MARGIN && x + needed > width - MARGIN) {
                x = MARGIN;
                y += LINE;
            }
            places.add(new Box(x, y, needed, LINE));
            x += needed + GAP;
        }
        return places;
    }
}
