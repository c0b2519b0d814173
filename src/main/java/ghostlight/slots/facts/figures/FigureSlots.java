package ghostlight.slots.facts.figures;

import ghostlight.model.Keys;
import ghostlight.model.SlotKey;
import ghostlight.model.Span;
import ghostlight.slots.facts.figures.Figure.Trait;
import ghostlight.slots.facts.people.Person;
import ghostlight.slots.facts.people.Said;
import ghostlight.slots.facts.people.Subject;
import ghostlight.slots.facts.prose.PhraseFile;
import ghostlight.slots.facts.prose.Quote;
import ghostlight.slots.facts.prose.TermSet;
import ghostlight.slots.facts.prose.Topics;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Names the slot of a figure. */
final class FigureSlots {
    private static final Map<String, List<String>> QUANTITIES = PhraseFile.read("quantities.txt");

    private static final Map<String, String> QUANTITY_OF_TERM = new HashMap<>();

    static {
        QUANTITIES.forEach((quantity, words) -> words.stream()
                .skip(2)
                .forEach(unit -> Topics.of(unit).forEach(term -> QUANTITY_OF_TERM.put(term, quantity))));
    }

    private FigureSlots() {}

    /** What is said of a thing that is nobody's is named after the thing. */
    static SlotKey of(Said<Figure> said) {
        Figure figure = said.what();
        String label = Quote.of(figure.written().label());
        String key = Keys.of(
                SlotKey.FIGURE,
                figure.dimension().name(),
                Topics.key(figure.naming().context()),
                label);
        SlotKey personal = said.slot(key, Quote.of(attributeOf(said)), List.of(label));
        String thing = figure.naming().bearer().name();
        if (label.equals(figure.subject().name())) {
            return new SlotKey(personal.key(), label, personal.cues());
        }
        if (thing.isEmpty()
                || figure.is(Trait.OWN)
                || figure.is(Trait.FIRST_PERSON)
                || !figure.subject().equals(Subject.UNSAID)) {
            return personal;
        }
        List<String> named = List.of(thing.split(" "));
        String rest = Stream.of(label.split(" ")).dropWhile(named::contains).collect(Collectors.joining(" "));
        boolean addsNothing =
                thing.contains(rest) || rest.contains(thing) || unitOf(figure).isPresent();
        return new SlotKey(personal.key(), addsNothing ? thing : thing + " · " + rest, List.of(thing, label));
    }

    /** The things that are counted, or else the matter and the kind of its value: "walk the dog (how often)". */
    private static String attributeOf(Said<Figure> said) {
        Figure figure = said.what();
        Optional<String> unit = unitOf(figure);
        if (figure.dimension() == Measure.Dimension.COUNT
                && unit.isEmpty()
                && !figure.naming().counted().isEmpty()) {
            return figure.written().label();
        }
        Span span = figure.written().matter();
        String matter = span.equals(figure.valueSpan())
                ? ""
                : withoutOwner(span.of(said.memory().text()), said.person());
        String quantity = unit.orElse(figure.dimension().name().toLowerCase(Locale.ROOT));
        List<String> names = QUANTITIES.get(quantity);
        if (names == null) {
            return matter.isEmpty() ? figure.written().label() : matter;
        }
        boolean chinese = figure.is(Trait.IN_CHINESE);
        String kind = names.get(chinese ? 1 : 0);
        if (matter.isEmpty() || (!chinese && Topics.of(matter).equals(Topics.of(kind)))) {
            return kind;
        }
        if (matter.contains(kind)
                || Topics.of(matter).stream().anyMatch(term -> quantity.equals(QUANTITY_OF_TERM.get(term)))) {
            return matter;
        }
        return chinese ? matter + "（" + kind + "）" : matter + " (" + kind + ")";
    }

    private static String withoutOwner(String matter, Person owner) {
        String name = owner.relative().isEmpty() ? owner.name() : owner.relative();
        return name.isEmpty() || !matter.startsWith(name)
                ? matter
                : matter.substring(name.length()).replaceFirst("^(?:['’]s)? ?", "");
    }

    /** The quantity, such as weight, that a count in some unit gives. */
    private static Optional<String> unitOf(Figure figure) {
        TermSet counted = figure.naming().counted();
        return figure.dimension() != Measure.Dimension.COUNT || counted.isEmpty()
                ? Optional.empty()
                : Optional.ofNullable(QUANTITY_OF_TERM.get(counted.get(0)));
    }
}
