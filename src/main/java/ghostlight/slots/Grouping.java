package ghostlight.slots;

import ghostlight.model.Claim;
import ghostlight.model.Groups;
import ghostlight.model.Keys;
import ghostlight.model.Link;
import ghostlight.model.Relation;
import ghostlight.model.SlotKey;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Gathers claims into slots, and lets one claim or link stand for all that say the same. */
final class Grouping {
    private static final Comparator<Link> STRONGEST_FIRST = Comparator.comparing((Link link) -> switch (link.origin()) {
                case CONFIRMED -> 0;
                case DECLARED -> 1;
                case INFERRED -> 2;
            })
            .thenComparing(link -> link.relation() != Relation.SUPERSEDES)
            // However sure a figure is, another reading of the same words names the slot and the value better.
            .thenComparing(link -> link.older().slot().key().contains(SlotKey.FIGURE))
            .thenComparing(Comparator.comparingDouble(Link::confidence).reversed());

    private final Map<String, List<Claim>> claimsByMemory = new HashMap<>();
    private final Map<Set<String>, List<Link>> linksByPair = new HashMap<>();
    private final List<Claim> claims = new ArrayList<>();
    private final List<Link> links = new ArrayList<>();
    private final Groups<String> slotKeys = new Groups<>();

    private Grouping() {}

    static List<Draft> of(Inference inference, String scope) {
        Grouping grouping = new Grouping();
        inference.links().stream().sorted(STRONGEST_FIRST).forEach(grouping::addLink);
        inference.claims().forEach(grouping::addClaim);
        return grouping.drafts(scope);
    }

    private void addLink(Link link) {
        Set<String> pair =
                Set.copyOf(List.of(link.newer().memoryId(), link.older().memoryId()));
        List<Link> between = linksByPair.computeIfAbsent(pair, unused -> new ArrayList<>());
        if (between.stream()
                .anyMatch(known -> samePlace(known.older(), link.older()) || samePlace(known.newer(), link.older()))) {
            return;
        }
        Claim older = addClaim(link.older());
        Claim newer = addClaim(link.newer());
        if (!newer.equals(older)) {
            Link kept = new Link(
                    newer, older, link.relation(), link.origin(), link.confidence(), link.reason(), link.rewording());
            between.add(kept);
            links.add(kept);
            slotKeys.join(older.slot().key(), newer.slot().key());
        }
    }

    /** Returns the claim that stands for this one. Two engines may name one fact differently. */
    private Claim addClaim(Claim claim) {
        List<Claim> known = claimsByMemory.computeIfAbsent(claim.memoryId(), unused -> new ArrayList<>());
        for (Claim other : known) {
            boolean sameFact = other.slot().key().equals(claim.slot().key())
                    || (other.valueSpan() != null && claim.valueSpan() != null);
            if (other.equals(claim) || (sameFact && other.sameValueAs(claim) && samePlace(other, claim))) {
                slotKeys.join(other.slot().key(), claim.slot().key());
                return other;
            }
        }
        known.add(claim);
        claims.add(claim);
        return claim;
    }

    private static boolean samePlace(Claim one, Claim other) {
        return one.memoryId().equals(other.memoryId())
                && Objects.requireNonNullElse(one.valueSpan(), one.span())
                        .overlaps(Objects.requireNonNullElse(other.valueSpan(), other.span()));
    }

    private List<Draft> drafts(String scope) {
        Map<String, List<Link>> linksBySlot =
                links.stream().collect(Collectors.groupingBy(link -> rootOf(link.older())));
        List<Draft> drafts = new ArrayList<>();
        claims.stream()
                .collect(Collectors.groupingBy(this::rootOf, LinkedHashMap::new, Collectors.toList()))
                .forEach((root, members) -> {
                    SlotKey key = namingKey(members);
                    drafts.add(new Draft(
                            Keys.of("t", scope, key.key()),
                            key.name(),
                            members,
                            linksBySlot.getOrDefault(root, List.of())));
                });
        return drafts;
    }

    /** A declared name, else the oldest claim's: later claims must not change a slot's id. */
    private static SlotKey namingKey(List<Claim> members) {
        return Collections.min(
                        members,
                        Comparator.comparing(
                                        (Claim claim) -> !claim.slot().key().startsWith(Declarations.KEY_PREFIX))
                                .thenComparing(Periods::sortingTime)
                                .thenComparing(claim -> claim.slot().key()))
                .slot();
    }

    private String rootOf(Claim claim) {
        return slotKeys.rootOf(claim.slot().key());
    }
}
