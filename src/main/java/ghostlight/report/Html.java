package ghostlight.report;

import ghostlight.drawing.Ink;
import ghostlight.drawing.Picture;
import ghostlight.drawing.SvgPen;
import ghostlight.drawing.Words;
import ghostlight.i18n.Messages;
import ghostlight.language.Secrets;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Markup that is safe to write out. Words get into it only through {@link #text}, which masks and escapes them. */
final class Html {
    static final Html NOTHING = new Html("");

    private final String markup;

    private Html(String markup) {
        this.markup = markup;
    }

    static Html text(String words) {
        return new Html(Words.unturned(Secrets.mask(words))
                .lines()
                .map(SvgPen::escaped)
                .collect(Collectors.joining("\n"))
                .replace("\t", " "));
    }

    static Html message(String key, Object... arguments) {
        return text(Messages.text(key, arguments));
    }

    /** {@code tag} is an element's name, and may be followed by classes: {@code p.muted}. */
    static Html element(String tag, Html... children) {
        return element(tag, Stream.of(children));
    }

    static Html element(String tag, Stream<Html> children) {
        List<String> parts = List.of(tag.split("\\.", -1));
        String classes = parts.size() == 1 ? "" : " class=\"" + String.join(" ", parts.subList(1, parts.size())) + "\"";
        return new Html("<" + parts.get(0) + classes + ">" + all(children).markup + "</" + parts.get(0) + ">");
    }

    static Html all(Stream<Html> parts) {
        return new Html(parts.map(part -> part.markup).collect(Collectors.joining()));
    }

    static Html section(String headingKey, Html... children) {
        return element("section", element("h2", message(headingKey)), all(Stream.of(children)));
    }

    static Html table(List<String> headingKeys, Stream<List<Html>> rows) {
        return element(
                "table",
                element("thead", element("tr", headingKeys.stream().map(key -> element("th", message(key))))),
                element("tbody", rows.map(row -> element("tr", row.stream().map(cell -> element("td", cell))))));
    }

    /** A bar that fills {@code share} of its box. */
    static Html bar(double share) {
        return new Html(String.format(Locale.ROOT, "<div class=\"bar\" style=\"width:%.1f%%\"></div>", 100 * share));
    }

    /** A line over a bar, between two shares of its box. */
    static Html whisker(double low, double high) {
        return new Html(String.format(
                Locale.ROOT,
                "<div class=\"whisker\" style=\"left:%.1f%%;width:%.1f%%\"></div>",
                100 * low,
                100 * (high - low)));
    }

    /** Its inks are variables of the page's stylesheet. */
    static Html picture(Picture sized) {
        Function<Ink, String> colours = ink -> "var(--" + ink.cssName() + ")";
        return element("figure", new Html(SvgPen.render(sized, colours)));
    }

    String markup() {
        return markup;
    }
}
