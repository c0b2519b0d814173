package ghostlight.drawing;

/** What a picture is drawn with, on the screen or in a file. Points are given as x, y, x, y and so on. */
public interface Pen {
    /** How a line is drawn. */
    enum Stroke {
        THIN(1),
        DASHED(1.2),
        FIRM(1.6),
        HEAVY(2.4);

        private final double width;

        Stroke(double width) {
            this.width = width;
        }

        public double width() {
            return width;
        }
    }

    double DASH = 4;

    Ruler ruler();

    void fill(Box box, double radius, Ink ink);

    void outline(Box box, double radius, Ink ink, Stroke stroke);

    void line(Ink ink, Stroke stroke, double... points);

    void polygon(Ink ink, double... points);

    /** One line of text that starts at {@code x} and has its middle at {@code y}. */
    void text(String text, double x, double y, Face face, Ink ink);

    /** Runs {@code drawing} scaled and then moved, and shows only what falls inside {@code clip}. */
    void within(Box clip, double scale, double moveX, double moveY, Runnable drawing);
}
