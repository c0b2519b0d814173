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
import java.util.function.Predicate;
import java.util.stream.Collectors;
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

    /** Adds the sure ones to what the plain forms gave, but none about words that are linked already. */
    public Inference addTo(Inference plain) {
        Map<String, List<Claim>> judged = new HashMap<>();
        plain.links().stream()
                .filter(link -> link.relation() == Relation.SUPERSEDES)
                .forEach(link -> takes(link, judged));
        List<Link> sure = Stream.of(labels, closures, retirements, quantities)
                .flatMap(List::stream)
                .filter(link -> link.confidence() >= SURE_ENOUGH && takes(link, judged))
                .toList();
        // Left in a slot of its own, a plain claim would still pass for the current value.
        Map<String, List<Claim>> taken = sure.stream()
                .flatMap(link -> Stream.of(link.older(), link.newer()))
                .collect(Collectors.groupingBy(Claim::memoryId));
        Predicate<Claim> free = claim -> taken.getOrDefault(claim.memoryId(), List.of()).stream()
                .noneMatch(other -> other.span().overlaps(claim.span()));
        List<Link> links = Stream.concat(
                        plain.links().stream()
                                .filter(link -> link.relation() == Relation.SUPERSEDES
                                        || (free.test(link.older()) && free.test(link.newer()))),
                        sure.stream())
                .toList();
        List<Lapse> passed = lapses.stream()
                .filter(lapse -> lapse.confidence() >= SURE_ENOUGH)
                .toList();
        return new Inference(plain.claims().stream().filter(free).toList(), links, passed, List.of());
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
