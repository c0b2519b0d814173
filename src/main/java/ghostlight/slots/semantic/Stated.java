package ghostlight.slots.semantic;

import ghostlight.model.Claim;
import ghostlight.model.Span;
import ghostlight.slots.facts.figures.Figure;
import ghostlight.slots.facts.figures.Figures;
import ghostlight.slots.facts.people.Said;
import java.util.List;

/** A value, and the texts about it that the models read. */
final class Stated {
    /** The start of a memory gives its subject well enough, and a model's time grows with the length. */
    private static final int OPENING = 400;

    private final Said<Figure> said;

    Stated(Said<Figure> said) {
        this.said = said;
    }

    Said<Figure> said() {
        return said;
    }

    String memoryId() {
        return said.memory().id();
    }

    Figure figure() {
        return said.what();
    }

    String value() {
        return figure().written().value();
    }

    Claim claim() {
        return Figures.claimOf(said);
    }

    /** Its statement without the value, its sentence, and the start of its memory. */
    List<String> texts() {
        return List.of(with("").replace("  ", " "), sentence(), opening());
    }

    String sentence() {
        return figure().written().sentence().of(said.memory().text());
    }

    private String opening() {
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
