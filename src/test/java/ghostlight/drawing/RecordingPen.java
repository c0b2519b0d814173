package ghostlight.drawing;

import java.util.ArrayList;
import java.util.List;

/** Notes where each text lands, after every scaling and clipping. */
public final class RecordingPen implements Pen {
    public record Label(String text, Box box) {}

    public final List<Label> labels = new ArrayList<>();
    public int strokes;

    private Box clip = new Box(-1e6, -1e6, 2e6, 2e6);
    private double scale = 1;
    private double moveX;
    private double moveY;

    public static RecordingPen of(Picture picture) {
        RecordingPen pen = new RecordingPen();
        picture.draw(pen, null);
        return pen;
    }

    public List<String> texts() {
        return labels.stream().map(Label::text).toList();
    }

    public List<String> collisions() {
        List<String> collisions = new ArrayList<>();
        for (int i = 0; i < labels.size(); i++) {
            for (Label other : labels.subList(0, i)) {
                if (labels.get(i).box().grown(-0.01).overlaps(other.box())) {
                    collisions.add(labels.get(i) + " and " + other);
                }
            }
        }
        return collisions;
    }

    @Override
    public Ruler ruler() {
        return Ruler.ESTIMATE;
    }

    @Override
    public void fill(Box box, double radius, Ink ink) {
        strokes++;
    }

    @Override
    public void outline(Box box, double radius, Ink ink, Stroke stroke) {
        strokes++;
    }

    @Override
    public void line(Ink ink, Stroke stroke, double... points) {
        strokes++;
    }

    @Override
    public void polygon(Ink ink, double... points) {
        strokes++;
    }

    @Override
    public void text(String text, double x, double y, Face face, Ink ink) {
        Box box = new Box(
                x * scale + moveX,
                (y - face.size() / 2) * scale + moveY,
                ruler().width(text, face) * scale,
                face.size() * scale);
        if (!text.isEmpty() && box.overlaps(clip)) {
            labels.add(new Label(text, box.within(clip)));
        }
    }

    @Override
    public void within(Box newClip, double newScale, double byX, double byY, Runnable drawing) {
        Box before = clip;
        clip = newClip;
        scale = newScale;
        moveX = byX;
        moveY = byY;
        drawing.run();
        clip = before;
        scale = 1;
        moveX = 0;
        moveY = 0;
    }
}
