package ghostlight.ui.canvas;

import ghostlight.drawing.Box;
import ghostlight.drawing.Face;
import ghostlight.drawing.Ink;
import ghostlight.drawing.Pen;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;

/** Draws on a JavaFX canvas. */
record CanvasPen(GraphicsContext graphics, Palette palette, FontRuler ruler) implements Pen {
    @Override
    public void fill(Box box, double radius, Ink ink) {
        graphics.setFill(palette.colourOf(ink));
        graphics.fillRoundRect(box.x(), box.y(), box.width(), box.height(), 2 * radius, 2 * radius);
    }

    @Override
    public void outline(Box box, double radius, Ink ink, Stroke stroke) {
        use(ink, stroke);
        graphics.strokeRoundRect(box.x(), box.y(), box.width(), box.height(), 2 * radius, 2 * radius);
    }

    @Override
    public void line(Ink ink, Stroke stroke, double... points) {
        use(ink, stroke);
        trace(points);
        graphics.stroke();
    }

    @Override
    public void polygon(Ink ink, double... points) {
        graphics.setFill(palette.colourOf(ink));
        trace(points);
        graphics.fill();
    }

    @Override
    public void text(String text, double x, double y, Face face, Ink ink) {
        graphics.setFill(palette.colourOf(ink));
        graphics.setFont(ruler.fontOf(face));
        graphics.fillText(text, x, y + face.baseline());
    }

    @Override
    public void within(Box clip, double scale, double moveX, double moveY, Runnable drawing) {
        graphics.save();
        graphics.beginPath();
        graphics.rect(clip.x(), clip.y(), clip.width(), clip.height());
        graphics.clip();
        graphics.translate(moveX, moveY);
        graphics.scale(scale, scale);
        drawing.run();
        graphics.restore();
    }

    private void use(Ink ink, Stroke stroke) {
        graphics.setStroke(palette.colourOf(ink));
        graphics.setLineWidth(stroke.width());
        graphics.setLineJoin(StrokeLineJoin.ROUND);
        graphics.setLineCap(StrokeLineCap.BUTT);
        graphics.setLineDashes(stroke == Stroke.DASHED ? new double[] {DASH} : new double[0]);
    }

    private void trace(double... points) {
        graphics.beginPath();
        graphics.moveTo(points[0], points[1]);
        for (int i = 2; i < points.length; i += 2) {
            graphics.lineTo(points[i], points[i + 1]);
        }
    }
}
