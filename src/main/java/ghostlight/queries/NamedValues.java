package ghostlight.queries;

import ghostlight.model.Span;
import java.util.List;

/** Finds which of some values an answer names, however it spells them. */
public final class NamedValues {
    /** {@code labelled} means that the words around it mark it as history. */
    public record Named(String value, Span span, boolean labelled) {}

    private NamedValues() {}

    /** In the text's order. */
    public static List<Named> in(String text, List<String> values) {
        return new SlotValues(values)
                .in(text).stream()
                        .map(found -> new Named(found.value(), found.span(), found.labelled()))
                        .toList();
    }
}
