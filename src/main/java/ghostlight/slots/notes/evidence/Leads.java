package ghostlight.slots.notes.evidence;

import ghostlight.model.Claim;
import ghostlight.model.Lapse;
import ghostlight.model.Link;
import ghostlight.model.Relation;
import ghostlight.model.Span;
import ghostlight.slots.Inference;
import ghostlight.slots.notes.index.Notebook;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What each judge of free text saw, however unsure. The sure ones are asserted, and the rest sharpen the doubts.
 */
public record Leads(
        List<Link> labels, List<Link> closures, List<Link> retirements, List<Link> quantities, List<Lapse> lapses) {
    private static final double SURE_ENOUGH = 0.6;

    public static Leads in(Notebook notebook) {
        return new Leads(
                Stream.concat(new Stamps(notebook).links().stream(), new Labels(notebook).links().stream())
                        .toList(),
                new Closures(notebook).links(),
                new Retirements(notebook).links(),
                new Quantities(notebook).links(),
                new Lapses(notebook).all());
    }

    /** The sure ones, but none about words that {@code known} or an earlier judge has already linked. */
    public Inference asserted(List<Link> known) {
        Map<String, List<Claim>> judged = new HashMap<>();
        known.stream().filter(link -> link.relation() == Relation.SUPERSEDES).forEach(link -> takes(link, judged));
        List<Link> links = Stream.of(labels, closures, quantities, retirements)
                .flatMap(List::stream)
                .filter(link -> link.confidence() >= SURE_ENOUGH && takes(link, judged))
                .toList();
        return new Inference(
                List.of(),
                links,
                lapses.stream()
                        .filter(lapse -> lapse.confidence() >= SURE_ENOUGH)
                        .toList(),
                List.of());
    }

    private static boolean takes(Link link, Map<String, List<Claim>> judged) {
        List<Claim> claims = judged.computeIfAbsent(link.older().memoryId(), unused -> new ArrayList<>());
        return claims.stream().noneMatch(known -> coversSameWords(link, known)) && claims.add(link.older());
    }

    /** Two values of one clause, such as a weekday and a time, can each be replaced. */
    private static boolean coversSameWords(Link link, Claim known) {
        Span value = link.newer().ended() ? null : link.older().valueSpan();
        return (value != null && known.valueSpan() != null)
                ? value.overlaps(known.valueSpan())
                : link.older().span().overlaps(known.span());
    }
}
