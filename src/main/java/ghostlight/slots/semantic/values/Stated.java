package ghostlight.slots.semantic.values;

import ghostlight.model.Span;
import ghostlight.slots.facts.figures.Figure;
import ghostlight.slots.facts.people.Said;

/**
 * A value, and the texts about it that the models read.
 *
 * @param statement its clause, with as many of its neighbours as it takes to say something
 * @param topic the statement without the value
 */
public record Stated(Said<Figure> said, Span statement, String topic, String sentence) {
    /** The start of a memory gives its subject well enough, and a model's time grows with the length. */
    private static final int OPENING = 400;

    static Stated of(Said<Figure> said) {
        Figure.Written written = said.what().written();
        String text = said.memory().text();
        String topic = swapped(text, written.statement(), written.span(), "").replace("  ", " ");
        return new Stated(said, written.statement(), topic, written.sentence().of(text));
    }

    public Figure figure() {
        return said.what();
    }

    public String value() {
        return figure().written().value();
    }

    String opening() {
        String text = said.memory().text();
        return text.substring(0, Math.min(text.length(), OPENING));
    }

    /** The statement as it would read with another value. */
    String with(String value) {
        return swapped(said.memory().text(), statement, figure().valueSpan(), value) + ".";
    }

    private static String swapped(String text, Span around, Span value, String replacement) {
        return text.substring(Math.min(around.start(), value.start()), value.start())
                + replacement
                + text.substring(value.end(), Math.max(value.end(), around.end()));
    }
}
