package ghostlight.drawing.chain;

import ghostlight.drawing.Box;
import ghostlight.drawing.Face;
import ghostlight.drawing.Ink;
import ghostlight.drawing.Pen;
import ghostlight.drawing.Pen.Stroke;
import ghostlight.i18n.Messages;
import ghostlight.model.Relation;
import java.util.List;
import java.util.stream.IntStream;

/** Draws the line between two cards, with the reason for it. */
final class ConnectorPainter {
    static final double UNDER_THE_LINE = 4;

    private static final double HEAD = 8;
    private static final double HEADING = 18;

    private ConnectorPainter() {}

    static int linesIn(double height) {
        return (int) (height / Face.SMALL.lineHeight());
    }

    static void draw(Pen pen, Connector connector, boolean selected) {
        if (selected) {
            pen.fill(connector.words().grown(2), 5, Ink.ACCENT_FILL);
        }
        drawLine(pen, connector, selected);
        Arrow arrow = connector.arrow();
        if (arrow == null) {
            write(pen, connector, Messages.text("picture.link.none"), "", Ink.MUTED);
        } else {
            Ink ink = inkOf(arrow, selected);
            write(pen, connector, arrow.heading(), arrow.reason(), ink == Ink.MUTED ? Ink.TEXT : ink);
        }
    }

    static void drawLine(Pen pen, Connector connector, boolean selected) {
        double[] points =
                connector.points().stream().mapToDouble(Double::doubleValue).toArray();
        Arrow arrow = connector.arrow();
        if (arrow == null) {
            pen.line(Ink.LINE, Stroke.DASHED, points);
            return;
        }
        Ink ink = inkOf(arrow, selected);
        pen.line(ink, selected ? Stroke.HEAVY : ink == Ink.STALE ? Stroke.DASHED : Stroke.FIRM, points);
        if (arrow.supersedes()) {
            drawHead(pen, ink, points);
        }
    }

    private static Ink inkOf(Arrow arrow, boolean selected) {
        return selected ? Ink.ACCENT : arrow.link().relation() == Relation.CONFLICTS ? Ink.STALE : Ink.MUTED;
    }

    private static void drawHead(Pen pen, Ink ink, double[] points) {
        double x = points[points.length - 2];
        double y = points[points.length - 1];
        if (y > points[points.length - 3]) {
            pen.polygon(ink, x, y, x - HEAD / 2 - 1, y - HEAD, x + HEAD / 2 + 1, y - HEAD);
        } else {
            pen.polygon(ink, x, y, x - HEAD, y - HEAD / 2 - 1, x - HEAD, y + HEAD / 2 + 1);
        }
    }

    /** A level stretch of the line runs between the heading and the reason. */
    private static void write(Pen pen, Connector connector, String heading, String reason, Ink ink) {
        Box room = connector.words();
        List<Double> points = connector.points();
        boolean upright = points.size() == 4;
        double level = upright ? room.y() + HEADING : levelWithin(points, room);
        pen.text(
                pen.ruler().fit(heading, Face.SMALL_BOLD, room.width()),
                room.x(),
                level - HEADING / 2 - 1,
                Face.SMALL_BOLD,
                ink);
        double top = level + (upright ? 0 : UNDER_THE_LINE);
        double line = Face.SMALL.lineHeight();
        for (String words : pen.ruler().wrap(reason, Face.SMALL, room.width(), linesIn(room.bottom() - top))) {
            pen.text(words, room.x(), top + line / 2, Face.SMALL, Ink.MUTED);
            top += line;
        }
    }

    private static double levelWithin(List<Double> points, Box room) {
        return IntStream.range(0, points.size() / 2)
                .mapToDouble(i -> points.get(2 * i + 1))
                .filter(y -> room.y() < y && y < room.bottom())
                .findFirst()
                .orElseThrow();
    }
}
