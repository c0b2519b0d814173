package ghostlight.drawing;

import java.util.Arrays;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Draws a picture as an SVG document. Words from a store are only ever text in it. */
public final class SvgPen implements Pen {
    private static final String FONTS =
            "Inter, 'Segoe UI', Helvetica, Arial, 'PingFang SC', 'Microsoft YaHei', sans-serif";

    private final StringBuilder out = new StringBuilder();
    private final Function<Ink, String> colours;

    private SvgPen(Function<Ink, String> colours) {
        this.colours = colours;
    }

    /** Draws a picture that {@link Picture#whole} has sized. {@code colours} gives each ink as CSS writes a colour. */
    public static String render(Picture whole, Function<Ink, String> colours) {
        SvgPen pen = new SvgPen(colours);
        String width = number(whole.bounds().width());
        String height = number(whole.bounds().height());
        pen.out
                .append("<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\"")
                .append(attribute("width", width) + attribute("height", height))
                .append(attribute("viewBox", "0 0 " + width + " " + height) + attribute("font-family", FONTS))
                .append(">\n<title>" + escaped(whole.summary()) + "</title>\n");
        whole.draw(pen, null);
        return pen.out.append("</svg>\n").toString();
    }

    @Override
    public Ruler ruler() {
        return Ruler.ESTIMATE;
    }

    @Override
    public void fill(Box box, double radius, Ink ink) {
        out.append("<rect" + place(box, radius) + attribute("fill", colours.apply(ink)) + "/>\n");
    }

    @Override
    public void outline(Box box, double radius, Ink ink, Stroke stroke) {
        out.append("<rect" + place(box, radius) + stroke(ink, stroke) + "/>\n");
    }

    @Override
    public void line(Ink ink, Stroke stroke, double... points) {
        out.append("<polyline" + points(points) + stroke(ink, stroke) + "/>\n");
    }

    @Override
    public void polygon(Ink ink, double... points) {
        out.append("<polygon" + points(points) + attribute("fill", colours.apply(ink)) + "/>\n");
    }

    @Override
    public void text(String text, double x, double y, Face face, Ink ink) {
        if (text.isEmpty()) {
            return;
        }
        out.append("<text" + attribute("x", number(x)) + attribute("y", number(y + face.baseline())))
                .append(attribute("font-size", number(face.size())) + attribute("fill", colours.apply(ink)))
                .append(face.bold() ? attribute("font-weight", "bold") : "")
                .append(">" + escaped(text) + "</text>\n");
    }

    @Override
    public void within(Box clip, double scale, double moveX, double moveY, Runnable drawing) {
        // A nested image clips without an id, which would clash among the pictures of one page.
        String view = Stream.of(clip.x(), clip.y(), clip.width(), clip.height())
                .map(SvgPen::number)
                .collect(Collectors.joining(" "));
        String transform = "translate(" + number(moveX) + " " + number(moveY) + ") scale(" + scale + ")";
        out.append("<svg" + place(clip, 0) + attribute("viewBox", view) + ">")
                .append("<g" + attribute("transform", transform) + ">\n");
        drawing.run();
        out.append("</g></svg>\n");
    }

    private String stroke(Ink ink, Stroke stroke) {
        return attribute("fill", "none")
                + attribute("stroke", colours.apply(ink))
                + attribute("stroke-width", number(stroke.width()))
                + attribute("stroke-linejoin", "round")
                + (stroke == Stroke.DASHED ? attribute("stroke-dasharray", number(DASH)) : "");
    }

    private static String place(Box box, double radius) {
        return attribute("x", number(box.x()))
                + attribute("y", number(box.y()))
                + attribute("width", number(box.width()))
                + attribute("height", number(box.height()))
                + (radius > 0 ? attribute("rx", number(radius)) : "");
    }

    private static String points(double... points) {
        return attribute(
                "points", Arrays.stream(points).mapToObj(SvgPen::number).collect(Collectors.joining(" ")));
    }

    private static String attribute(String name, String value) {
        return " " + name + "=\"" + escaped(value) + "\"";
    }

    private static String number(double value) {
        return String.valueOf(Math.round(value * 10) / 10.0);
    }

    /** Fit for the text or a quoted attribute of an SVG or HTML element. */
    public static String escaped(String text) {
        StringBuilder escaped = new StringBuilder();
        text.codePoints().forEach(point -> {
            switch (point) {
                case '&' -> escaped.append("&amp;");
                case '<' -> escaped.append("&lt;");
                case '>' -> escaped.append("&gt;");
                case '"' -> escaped.append("&quot;");
                default -> escaped.appendCodePoint(allowedInXml(point) ? point : '\uFFFD');
            }
        });
        return escaped.toString();
    }

    private static boolean allowedInXml(int point) {
        return (point >= 0x20 && point < 0xD800) || (point >= 0xE000 && point < 0xFFFE) || point > 0xFFFF;
    }
}
