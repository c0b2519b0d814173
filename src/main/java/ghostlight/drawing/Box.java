package ghostlight.drawing;

/** A rectangle, in the units of a picture: one is a pixel at the standard text size. */
public record Box(double x, double y, double width, double height) {
    public static Box between(double left, double right, double y, double height) {
        return new Box(left, y, Math.max(0, right - left), height);
    }

    public static Box around(double x, double y, double radius) {
        return new Box(x - radius, y - radius, 2 * radius, 2 * radius);
    }

    public double right() {
        return x + width;
    }

    public double bottom() {
        return y + height;
    }

    public double centreX() {
        return x + width / 2;
    }

    public double centreY() {
        return y + height / 2;
    }

    public boolean contains(double pointX, double pointY) {
        return x <= pointX && pointX <= right() && y <= pointY && pointY <= bottom();
    }

    public boolean overlaps(Box other) {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }

    public Box grown(double by) {
        return new Box(x - by, y - by, width + 2 * by, height + 2 * by);
    }

    /** The part inside {@code other}, which has no area if they do not overlap. */
    public Box within(Box other) {
        double top = Math.max(y, other.y);
        double low = Math.min(bottom(), other.bottom());
        return between(Math.max(x, other.x), Math.min(right(), other.right()), top, Math.max(0, low - top));
    }
}
