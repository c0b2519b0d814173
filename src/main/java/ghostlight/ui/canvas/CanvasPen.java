package ghostlight.ui.canvas;

import ghostlight.drawing.Box;
import ghostlight.drawing.Face;
import ghostlight.drawing.Ink;
import ghostlight.drawing.Pen;
import javafx.geometry.Point2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.transform.Affine;

/** Draws on a JavaFX canvas. */
record CanvasPen(GraphicsContext graphics, Palette palette, FontRuler ruler) implements Pen {
    @Override
    public void fill(Box box, double radius, Ink ink) {
        graphics.setFill(palette.colourOf(ink));
        if (radius == 0) {
            graphics.fillRect(box.x(), box.y(), box.width(), box.height());
        } else {
            graphics.fillRoundRect(box.x(), box.y(), box.width(), box.height(), 2 * radius, 2 * radius);
        }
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
        clipToWholePixels(clip);
        graphics.translate(moveX, moveY);
        graphics.scale(scale, scale);
        drawing.run();
        graphics.restore();
    }

    /** Any other clip makes JavaFX blend each stroke through a mask, which takes several frames without a graphics card. */
    private void clipToWholePixels(Box clip) {
        Affine transform = graphics.getTransform();
        Point2D from = transform.transform(clip.x(), clip.y());
        Point2D to = transform.transform(clip.right(), clip.bottom());
        double left = Math.rint(from.getX());
        double top = Math.rint(from.getY());
        graphics.setTransform(new Affine());
        graphics.beginPath();
        graphics.rect(left, top, Math.rint(to.getX()) - left, Math.rint(to.getY()) - top);
        graphics.clip();
        graphics.setTransform(transform);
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
