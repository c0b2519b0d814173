package ghostlight.slots.semantic.values;

import ghostlight.model.Claim;
import ghostlight.model.Span;
import ghostlight.slots.facts.figures.Figure;
import ghostlight.slots.facts.figures.Figures;
import ghostlight.slots.facts.people.Said;
import java.util.List;

/** A value, and the texts about it that the models read. */
public final class Stated {
    /** The start of a memory gives its subject well enough, and a model's time grows with the length. */
    private static final int OPENING = 400;

    private final Said<Figure> said;
    private final String topic;

    Stated(Said<Figure> said) {
        this.said = said;
        this.topic = with("").replace("  ", " ");
    }

    public Said<Figure> said() {
        return said;
    }

    public Figure figure() {
        return said.what();
    }

    public String value() {
        return figure().written().value();
    }

    Claim claim() {
        return Figures.claimOf(said);
    }

    List<String> texts() {
        return List.of(topic, label(), sentence(), opening());
    }

    /** The statement without its value. */
    String topic() {
        return topic;
    }

    String label() {
        return figure().written().label();
    }

    String sentence() {
        return figure().written().sentence().of(said.memory().text());
    }

    String opening() {
        String text = said.memory().text();
        return text.substring(0, Math.min(text.length(), OPENING));
    }

    /** The statement as it would read with another value. */
    String with(String other) {
        String text = said.memory().text();
        Span statement = figure().written().statement();
        Span value = figure().valueSpan();
        return text.substring(Math.min(statement.start(), value.start()), value.start())
                + other
                + text.substring(value.end(), Math.max(value.end(), statement.end()));
    }
}
