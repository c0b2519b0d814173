package ghostlight.drawing.chain;

import ghostlight.drawing.Box;
import ghostlight.drawing.Face;
import ghostlight.drawing.Glyph;
import ghostlight.drawing.Ink;
import ghostlight.drawing.Pen;
import ghostlight.drawing.Pen.Stroke;
import ghostlight.drawing.Ruler;
import ghostlight.drawing.SlotValue;
import ghostlight.drawing.ValueState;
import ghostlight.i18n.Messages;
import java.util.List;
import java.util.stream.Stream;

/** Draws a value as a card: how it stands, what it is, when it held and where it is written. */
final class CardPainter {
    static final double WIDTH = 186;

    private static final double HEIGHT = 104;
    private static final double ABOVE_A_QUOTE = 6;
    private static final int MOST_QUOTED_LINES = 3;
    private static final double RADIUS = 8;
    private static final double INSET = 11;

    private CardPainter() {}

    /** The height of cards that quote these sources. */
    static double heightFor(List<Source> sources, Ruler ruler) {
        int lines = sources.stream()
                .mapToInt(source -> quote(source, MOST_QUOTED_LINES, ruler).size())
                .max()
                .orElse(0);
        return HEIGHT + (lines == 0 ? 0 : ABOVE_A_QUOTE + lines * Face.SMALL.lineHeight());
    }

    private static List<String> quote(Source source, int mostLines, Ruler ruler) {
        return source.words().isEmpty() || mostLines < 1
                ? List.of()
                : ruler.wrap("“" + source.words() + "”", Face.SMALL, WIDTH - 2 * INSET, mostLines);
    }

    static void draw(Pen pen, SlotValue value, Source source, Box card, boolean selected) {
        drawFrame(pen, value.state(), card, RADIUS, selected);
        double x = card.x() + INSET;
        double room = card.width() - 2 * INSET;
        drawHeading(pen, value, new Box(x, card.y() + 7, room, 18));
        boolean oneLine = pen.ruler().width(value.label(), Face.LARGE) <= room;
        Face face = oneLine ? Face.LARGE : Face.BOLD;
        List<String> lines = pen.ruler().wrap(value.label(), face, room, 2);
        for (int i = 0; i < lines.size(); i++) {
            pen.text(
                    lines.get(i),
                    x,
                    card.y() + 44 + (i - (lines.size() - 1) / 2.0) * face.lineHeight(),
                    face,
                    Ink.TEXT);
        }
        double y = card.y() + 69;
        for (String line : quote(source, ConnectorPainter.linesIn(card.height() - HEIGHT), pen.ruler())) {
            pen.text(line, x, y, Face.SMALL, Ink.TEXT);
            y += Face.SMALL.lineHeight();
        }
        String dates = Stream.of(value.dates(), value.days())
                .filter(words -> pen.ruler().width(words, Face.SMALL) <= room)
                .findFirst()
                .orElse(value.start());
        pen.text(pen.ruler().fit(dates, Face.SMALL, room), x, card.bottom() - 31, Face.SMALL, Ink.MUTED);
        pen.text(keepingTheLine(source.place(), room, pen.ruler()), x, card.bottom() - 14, Face.SMALL, Ink.MUTED);
    }

    /** For a card too small for more: its value, and the sign of one that holds. */
    static void drawSmall(Pen pen, SlotValue value, Box card, boolean selected) {
        drawFrame(pen, value.state(), card, RADIUS / 2, selected);
        double room = card.width() - INSET;
        double sign = Glyph.SIZE + 3;
        String label = pen.ruler().fit(value.label(), Face.SMALL, room);
        double width = pen.ruler().width(label, Face.SMALL);
        boolean signed = !value.period().replaced() && width + sign <= room;
        double x = card.centreX() - (width + (signed ? sign : 0)) / 2;
        if (signed) {
            value.state().glyph().draw(pen, x + Glyph.SIZE / 2, card.centreY());
        }
        pen.text(label, x + (signed ? sign : 0), card.centreY(), Face.SMALL, Ink.TEXT);
    }

    private static void drawFrame(Pen pen, ValueState state, Box card, double radius, boolean selected) {
        pen.fill(card, radius, state.fill());
        pen.outline(card, radius, state.edge(), state == ValueState.GHOST ? Stroke.DASHED : Stroke.THIN);
        if (selected) {
            pen.outline(card.grown(1), radius + 1, Ink.ACCENT, Stroke.HEAVY);
        }
    }

    private static String keepingTheLine(String source, double room, Ruler ruler) {
        int colon = source.lastIndexOf(':');
        String line = colon < 0 ? "" : ruler.fit(source.substring(colon), Face.SMALL, room / 2);
        String file = colon < 0 ? source : source.substring(0, colon);
        return ruler.fit(file, Face.SMALL, room - ruler.width(line, Face.SMALL)) + line;
    }

    private static void drawHeading(Pen pen, SlotValue value, Box line) {
        ValueState state = value.state();
        int count = value.slot().periods().size();
        String number = count > 2 ? (value.index() + 1) + "/" + count : "";
        double numberWidth = pen.ruler().width(number, Face.SMALL);
        pen.text(number, line.right() - numberWidth, line.centreY(), Face.SMALL, Ink.MUTED);
        state.glyph().draw(pen, line.x() + Glyph.SIZE / 2, line.centreY());
        double x = line.x() + Glyph.SIZE + 5;
        String name = state == ValueState.GHOST ? Messages.text("picture.card.ghost") : state.label();
        Ink ink = state.edge() == Ink.LINE ? Ink.MUTED : state.edge();
        pen.text(
                pen.ruler().fit(name, Face.SMALL_BOLD, line.right() - numberWidth - 4 - x),
                x,
                line.centreY(),
                Face.SMALL_BOLD,
                ink);
    }
}
