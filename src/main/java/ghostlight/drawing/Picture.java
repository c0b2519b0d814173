package ghostlight.drawing;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A drawing, and the part of it that is in view. Only that part is ever drawn. */
public interface Picture {
    /** The way an arrow key moves the selection. */
    enum Step {
        PREVIOUS,
        NEXT,
        UP,
        DOWN
    }

    /** Must be called before anything is drawn or moved. */
    void resize(double width, double height, Ruler ruler);

    /** The height at which all of it shows, at that width. */
    double heightFor(double width, Ruler ruler);

    /** The same picture with a view of its own, sized to show all of it, for a file. */
    Picture whole(double width, Ruler ruler);

    Box bounds();

    Hotspots draw(Pen pen, @Nullable Part selected);

    /** Keeps the point under {@code x} and {@code y} where it is. */
    void zoom(double factor, double x, double y);

    /** Returns whether anything moved. */
    boolean pan(double byX, double byY);

    void fit();

    /** Moves the view as little as will show the part. */
    void reveal(Part part);

    Optional<Part> step(@Nullable Part from, Step step);

    /** What it shows, for those who cannot see it. */
    String summary();
}
