package ghostlight.slots;

import ghostlight.model.Claim;
import ghostlight.model.Link;
import ghostlight.model.Message;
import ghostlight.model.Origin;
import ghostlight.model.Relation;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** Links claims that are known to share a one-valued slot, by their times. Where times settle nothing, they conflict. */
final class Succession {
    private static final Comparator<Claim> BY_TIME = Comparator.comparing(Succession::instantOf);

    private final Origin origin;
    private final List<Link> links = new ArrayList<>();

    private Succession(Origin origin) {
        this.origin = origin;
    }

    static List<Link> of(List<Claim> claims, Origin origin) {
        Succession succession = new Succession(origin);
        List<Claim> standing = succession.linkDated(claims.stream()
                .filter(claim -> claim.time() != null)
                .sorted(BY_TIME)
                .toList());
        for (Claim undated : claims) {
            if (undated.time() == null) {
                succession.standBeside(undated, standing);
            }
        }
        return succession.links;
    }

    /** Returns the claims that nothing replaced. */
    private List<Claim> linkDated(List<Claim> sorted) {
        List<Claim> standing = new ArrayList<>();
        Collection<List<Claim>> moments = sorted.stream()
                .collect(Collectors.groupingBy(Succession::instantOf, LinkedHashMap::new, Collectors.toList()))
                .values();
        boolean oneValueStands = true;
        for (List<Claim> moment : moments) {
            Claim first = moment.get(0);
            if (!standing.isEmpty() && !(oneValueStands && standing.get(0).sameValueAs(first))) {
                standing.stream().filter(older -> !older.sameValueAs(first)).forEach(older -> supersede(first, older));
                standing.removeIf(older -> !older.sameValueAs(first));
            }
            moment.forEach(claim -> standBeside(claim, standing));
            oneValueStands = moment.stream().allMatch(first::sameValueAs);
        }
        return standing;
    }

    private void supersede(Claim newer, Claim older) {
        boolean sameDay = Objects.requireNonNull(newer.time())
                .date()
                .equals(Objects.requireNonNull(older.time()).date());
        Message reason = sameDay
                ? Message.of("slots.laterThatDay", instantOf(newer))
                : Message.of("slots.laterValue", instantOf(newer), instantOf(older));
        links.add(new Link(newer, older, Relation.SUPERSEDES, origin, 1, reason, null));
    }

    private void standBeside(Claim claim, List<Claim> standing) {
        if (!standing.isEmpty()) {
            Claim other = standing.get(0);
            links.add(
                    claim.sameValueAs(other)
                            ? new Link(
                                    claim, other, Relation.DUPLICATES, origin, 1, Message.of("slots.sameValue"), null)
                            : new Link(claim, other, Relation.CONFLICTS, origin, 1, Message.of("slots.noOrder"), null));
        }
        standing.add(claim);
    }

    private static Instant instantOf(Claim claim) {
        return Objects.requireNonNull(claim.time()).instant();
    }
}
