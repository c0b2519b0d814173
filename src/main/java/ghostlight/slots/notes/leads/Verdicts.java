package ghostlight.slots.notes.leads;

import ghostlight.model.Claim;
import ghostlight.model.Lapse;
import ghostlight.model.Link;
import ghostlight.model.Relation;
import ghostlight.model.Span;
import ghostlight.slots.Inference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Joins what the several judges assert, so that no words get two links. */
final class Verdicts {
    private Verdicts() {}

    /** The plain forms come first, then the proven links, then the rest. */
    static Inference merge(Inference plain, List<Link> proven, List<Inference> verdicts) {
        Map<String, List<Claim>> judged = new HashMap<>();
        plain.links().stream()
                .filter(link -> link.relation() == Relation.SUPERSEDES)
                .forEach(link -> takes(link, judged));
        List<Link> sure = Stream.concat(proven.stream(), verdicts.stream().flatMap(verdict -> verdict.links().stream()))
                .filter(link -> takes(link, judged))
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
        List<Lapse> passed =
                verdicts.stream().flatMap(verdict -> verdict.lapses().stream()).toList();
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
