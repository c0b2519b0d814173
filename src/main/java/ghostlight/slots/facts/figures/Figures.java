package ghostlight.slots.facts.figures;

import ghostlight.model.Claim;
import ghostlight.model.Form;
import ghostlight.model.Keys;
import ghostlight.model.Link;
import ghostlight.model.Message;
import ghostlight.model.Relation;
import ghostlight.model.SlotKey;
import ghostlight.slots.facts.figures.Figure.Trait;
import ghostlight.slots.facts.people.Said;
import ghostlight.slots.facts.people.Subject;
import ghostlight.slots.facts.prose.Matches;
import ghostlight.slots.facts.prose.Quote;
import ghostlight.slots.facts.prose.Rarity;
import ghostlight.slots.facts.prose.TopicIndex;
import ghostlight.slots.facts.prose.Topics;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Links a figure to the later one that gives the same thing another value. */
public final class Figures {
    /** Another statement of the best match's value goes with it if it fits nearly as well. */
    private static final double COPY_MARGIN = 0.25;

    private static final double CLOSE_FIT = 0.55;

    private final FigureJudge judge;
    private final Map<Measure.Dimension, TopicIndex<Said<Figure>>> indexes = new EnumMap<>(Measure.Dimension.class);
    private final List<Link> links = new ArrayList<>();

    private Figures(Rarity rarity) {
        judge = new FigureJudge(rarity);
    }

    public static List<Link> link(List<Said<Figure>> figures, Rarity rarity) {
        Figures linker = new Figures(rarity);
        figures.stream()
                .filter(Figures::isAboutAPerson)
                .sorted(Said.oldestFirst())
                .forEach(linker::add);
        return linker.links;
    }

    /** Working notes are full of numbers that have the same words around them and nothing to do with each other. */
    private static boolean isAboutAPerson(Said<Figure> said) {
        return said.memory().form() == Form.RECORD
                || (said.what().is(Trait.STANDING) && said.what().is(Trait.PERSONAL));
    }

    private void add(Said<Figure> newer) {
        Figure figure = newer.what();
        TopicIndex<Said<Figure>> index = indexes.computeIfAbsent(figure.dimension(), unused -> new TopicIndex<>());
        if (FigureJudge.mayReplaceAny(figure)) {
            List<Matches.Match<Said<Figure>>> matches = Matches.best(
                    index.candidates(figure.naming().context()),
                    older -> judge.fit(newer, older),
                    FigureJudge.MIN_FIT,
                    COPY_MARGIN);
            for (Matches.Match<Said<Figure>> match : matches) {
                Figure older = match.item().what();
                boolean likeTheBest =
                        older.amount().equals(matches.get(0).item().what().amount());
                if (likeTheBest && !older.amounts().contains(figure.amount())) {
                    index.remove(match.item());
                    links.add(linkOf(newer, match.item(), match.score()));
                }
            }
        }
        index.add(newer, figure.naming().context());
    }

    private static Link linkOf(Said<Figure> newer, Said<Figure> older, double fit) {
        Figure.Written was = older.what().written();
        Figure.Written now = newer.what().written();
        String key = newer.what().changes() ? "facts.revised" : "facts.restated";
        Message reason = Message.of(key, Quote.of(was.label()), was.value(), now.value());
        double confidence = (fit >= CLOSE_FIT ? 0.8 : 0.6) + (newer.what().changes() ? 0.1 : 0);
        return Link.inferred(claimOf(newer), claimOf(older), Relation.SUPERSEDES, confidence, reason);
    }

    public static Claim claimOf(Said<Figure> said) {
        Figure figure = said.what();
        Figure.Written written = figure.written();
        String label = Quote.of(written.label());
        String key = Keys.of(
                "figure/", figure.dimension().name(), Topics.key(figure.naming().context()), label);
        Figure.Former former = figure.former();
        return new Claim(
                said.memory().id(),
                written.clause(),
                slotOf(said, key, label),
                written.value(),
                figure.is(Trait.STANDING) && former == null ? written.span() : null,
                former == null ? null : former.value(),
                false,
                said.memory().time());
    }

    /** What is said of a thing that is nobody's is named after the thing. */
    private static SlotKey slotOf(Said<Figure> said, String key, String label) {
        Figure figure = said.what();
        SlotKey personal = said.person().slot(key, label, List.of(label));
        String thing = figure.naming().bearer().name();
        if (thing.isEmpty() || figure.is(Trait.OWN) || !figure.subject().equals(Subject.UNSAID)) {
            return personal;
        }
        List<String> named = List.of(thing.split(" "));
        String rest = Stream.of(label.split(" ")).dropWhile(named::contains).collect(Collectors.joining(" "));
        String name = rest.isEmpty() || thing.contains(rest) ? thing : thing + " · " + rest;
        return new SlotKey(personal.key(), name, List.of(thing, label));
    }
}
