package ghostlight.slots;

import ghostlight.model.Claim;
import ghostlight.model.Link;
import java.util.List;
import java.util.stream.Stream;

/** A slot before its claims are put in order. */
record Draft(String id, String name, List<Claim> claims, List<Link> links) {
    boolean holds(String memoryId) {
        return claims.stream().anyMatch(claim -> claim.memoryId().equals(memoryId));
    }

    Draft withLinks(List<Link> newLinks) {
        return new Draft(id, name, claims, newLinks);
    }

    Draft plus(Draft other) {
        return new Draft(
                id,
                name,
                Stream.concat(claims.stream(), other.claims.stream()).toList(),
                Stream.concat(links.stream(), other.links.stream()).toList());
    }
}
