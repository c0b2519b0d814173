package ghostlight.drawing.chain;

import ghostlight.drawing.Box;
import ghostlight.drawing.Face;
import ghostlight.drawing.Glyph;
import ghostlight.drawing.Ink;
import ghostlight.drawing.Pen;
import ghostlight.drawing.Pen.Stroke;
import ghostlight.drawing.SlotValue;
import ghostlight.drawing.ValueState;
import ghostlight.i18n.Messages;
import java.util.List;

/** Draws a value as a card: how it stands, what it is, when it held and where it is written. */
final class CardPainter {
    private static final double RADIUS = 8;
    private static final double INSET = 11;

    private CardPainter() {}

    /** @param source where its memory is, or empty */
    static void draw(Pen pen, SlotValue value, String source, Box card, boolean selected) {
        ValueState state = value.state();
        pen.fill(card, RADIUS, state.fill());
        pen.outline(card, RADIUS, state.edge(), state == ValueState.GHOST ? Stroke.DASHED : Stroke.THIN);
        if (selected) {
            pen.outline(card.grown(1), RADIUS + 1, Ink.ACCENT, Stroke.HEAVY);
        }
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
        String dates = pen.ruler().width(value.dates(), Face.SMALL) <= room ? value.dates() : value.start();
        pen.text(pen.ruler().fit(dates, Face.SMALL, room), x, card.y() + 73, Face.SMALL, Ink.MUTED);
        pen.text(pen.ruler().fit(source, Face.SMALL, room), x, card.y() + 90, Face.SMALL, Ink.MUTED);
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
