package ghostlight.ui.canvas;

import ghostlight.drawing.Hotspots;
import ghostlight.drawing.Part;
import ghostlight.drawing.Picture;
import ghostlight.drawing.Scroll;
import ghostlight.i18n.Messages;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.css.CssMetaData;
import javafx.css.Styleable;
import javafx.geometry.Orientation;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleRole;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/** Shows a picture on a canvas the size of the view, at the size of the text around it. It repaints once a pulse at most. */
public final class PictureCanvas extends Region {
    private static final double STANDARD_FONT_SIZE = 14;
    private static final double USUAL_WIDTH = 600;

    private final Canvas canvas = new Canvas();
    /** Never seen: it is here to inherit the font. */
    private final Text fontProbe = new Text();

    private final Palette palette = new Palette(this, this::repaint);
    private final ObjectProperty<@Nullable Part> selected = new SimpleObjectProperty<>();
    private FontRuler ruler = new FontRuler(fontProbe.getFont().getFamily());
    private Hotspots hotspots = new Hotspots();
    private Picture picture;
    private @Nullable Part toReveal;
    private boolean sizedToContent;

    PictureCanvas(Picture first) {
        picture = first;
        getStyleClass().add("picture-canvas");
        setFocusTraversable(true);
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setAccessibleHelp(Messages.text("picture.keys"));
        canvas.setManaged(false);
        fontProbe.setManaged(false);
        fontProbe.fontProperty().addListener((property, before, font) -> {
            ruler = new FontRuler(font.getFamily());
            requestLayout();
        });
        selected.addListener((property, before, part) -> {
            announce();
            repaint();
        });
        getChildren().addAll(canvas, fontProbe);
        announce();
    }

    void show(Picture newPicture) {
        picture = newPicture;
        hotspots = new Hotspots();
        announce();
        requestLayout();
    }

    /** Its height then follows the picture's, for a page that scrolls. */
    void setSizedToContent(boolean sized) {
        sizedToContent = sized;
        setMinHeight(sized ? USE_PREF_SIZE : 0);
        requestLayout();
    }

    ObjectProperty<@Nullable Part> selectedProperty() {
        return selected;
    }

    /** Waits for the next layout, since a new picture has no size before it. */
    void reveal(Part part) {
        toReveal = part;
        repaint();
    }

    /** Where the part was last drawn, in this node's coordinates. */
    public Optional<Point2D> centreOf(Part part) {
        return hotspots.of(part).map(box -> new Point2D(box.centreX() * scale(), box.centreY() * scale()));
    }

    Optional<Part> partAt(double x, double y) {
        return hotspots.at(x / scale(), y / scale());
    }

    Optional<Scroll.Track> trackAt(double x, double y) {
        return hotspots.trackAt(x / scale(), y / scale());
    }

    void drag(Scroll.Track track, double x, double y) {
        track.dragTo().accept(x / scale(), y / scale());
        repaint();
    }

    void zoom(double factor) {
        zoom(factor, getWidth() / 2, getHeight() / 2);
    }

    void zoom(double factor, double x, double y) {
        picture.zoom(factor, x / scale(), y / scale());
        repaint();
    }

    boolean pan(double byX, double byY) {
        repaint();
        return picture.pan(byX / scale(), byY / scale());
    }

    void fit() {
        picture.fit();
        repaint();
    }

    Picture picture() {
        return picture;
    }

    Palette palette() {
        return palette;
    }

    FontRuler ruler() {
        return ruler;
    }

    @Override
    public List<CssMetaData<? extends Styleable, ?>> getCssMetaData() {
        return Palette.cssMetaData();
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computePrefHeight(double width) {
        return sizedToContent
                ? Math.ceil(picture.heightFor((width > 0 ? width : USUAL_WIDTH) / scale(), ruler) * scale())
                : 0;
    }

    @Override
    protected void layoutChildren() {
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
        picture.resize(getWidth() / scale(), getHeight() / scale(), ruler);
        if (toReveal != null) {
            picture.reveal(toReveal);
            toReveal = null;
        }
        GraphicsContext graphics = canvas.getGraphicsContext2D();
        // Clearing all of an untransformed canvas also drops the strokes queued on it.
        graphics.clearRect(0, 0, getWidth(), getHeight());
        graphics.save();
        graphics.scale(scale(), scale());
        hotspots = picture.draw(new CanvasPen(graphics, palette, ruler), selected.get());
        graphics.restore();
    }

    public void repaint() {
        requestLayout();
    }

    private void announce() {
        Part part = selected.get();
        setAccessibleText(part == null ? picture.summary() : String.join(". ", part.describe()));
    }

    /** Pixels for each unit of the picture. */
    public double scale() {
        return fontProbe.getFont().getSize() / STANDARD_FONT_SIZE;
    }
}
