package ghostlight.slots;

import ghostlight.model.Claim;
import ghostlight.model.Keys;
import ghostlight.model.Link;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Origin;
import ghostlight.model.Relation;
import ghostlight.model.SlotKey;
import ghostlight.model.Span;
import ghostlight.model.Standing;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts what a store declares (slot, value, condition, supersedes) and what its history records above what was inferred. */
final class Declarations {
    static final String KEY_PREFIX = "declared/";

    private final Map<String, Memory> memories;
    private final Inference inferred;
    private final Map<String, List<Claim>> inferredClaims = new HashMap<>();
    private final Map<String, Claim> declaredClaims = new LinkedHashMap<>();

    private Declarations(Map<String, Memory> memories, Inference inferred) {
        this.memories = memories;
        this.inferred = inferred;
        Stream.concat(
                        inferred.links().stream().flatMap(link -> Stream.of(link.older(), link.newer())),
                        inferred.claims().stream())
                .forEach(claim -> inferredClaims
                        .computeIfAbsent(claim.memoryId(), unused -> new ArrayList<>())
                        .add(claim));
        for (Memory memory : memories.values()) {
            String slot = memory.declared().slot();
            if (slot != null) {
                declaredClaims.put(memory.id(), declaredClaim(memory, slot));
            }
        }
    }

    static Inference over(Inference inferred, Map<String, Memory> memories) {
        return new Declarations(memories, inferred).combine();
    }

    private Inference combine() {
        List<Link> links = new ArrayList<>(statedLinks());
        inferred.links().stream()
                .filter(this::leftOpenByTheStore)
                .map(this::betweenDeclaredClaims)
                .forEach(links::add);
        links.addAll(linksWithinSlots(links));
        links.addAll(linksFromTheHistory(links));

        List<Claim> claims = new ArrayList<>(declaredClaims.values());
        inferred.claims().stream()
                .filter(claim -> !declaredClaims.containsKey(claim.memoryId()))
                .forEach(claims::add);
        memories.values().stream()
                .filter(memory -> memory.declared().superseded())
                .map(this::mainClaim)
                .forEach(claims::add);
        return new Inference(claims, links, inferred.lapses(), inferred.doubts());
    }

    private Claim declaredClaim(Memory memory, String slot) {
        String stated = memory.declared().value();
        List<Claim> found = inferredClaims.getOrDefault(memory.id(), List.of());
        Optional<Claim> match = found.stream()
                .filter(claim -> stated == null || Keys.fold(claim.value()).equals(Keys.fold(stated)))
                .findFirst();
        String value = stated != null ? stated : match.map(Claim::value).orElseGet(memory::text);
        SlotKey key = new SlotKey(
                KEY_PREFIX + Keys.fold(slot),
                slot,
                match.map(claim -> claim.slot().cues()).orElse(List.of()));
        return new Claim(
                memory.id(),
                Span.whole(memory.text()),
                key,
                value,
                match.map(Claim::valueSpan).orElse(null),
                match.map(Claim::formerValue).orElse(null),
                false,
                memory.time());
    }

    private List<Link> statedLinks() {
        List<Link> links = new ArrayList<>();
        for (Memory newer : memories.values()) {
            for (String olderId : newer.declared().supersedes()) {
                Memory older = memories.get(olderId);
                if (older == null) {
                    continue;
                }
                if (!older.declared().supersedes().contains(newer.id())) {
                    links.add(supersession(newer, older, Origin.DECLARED, Message.of("slots.declared")));
                } else if (newer.id().compareTo(olderId) > 0) {
                    Message reason = Message.of("slots.eachOther");
                    links.add(new Link(
                            mainClaim(newer), mainClaim(older), Relation.CONFLICTS, Origin.DECLARED, 1, reason, null));
                }
            }
        }
        return links;
    }

    /** Between two declared slots, inference can only settle an order that their times leave open. */
    private boolean leftOpenByTheStore(Link link) {
        Claim newer = declaredClaims.get(link.newer().memoryId());
        Claim older = declaredClaims.get(link.older().memoryId());
        if (newer == null || older == null) {
            return true;
        }
        boolean timed = newer.time() != null
                && older.time() != null
                && !newer.time().instant().equals(older.time().instant());
        return link.relation() == Relation.SUPERSEDES
                && !timed
                && !newer.sameValueAs(older)
                && strandOf(newer).equals(strandOf(older));
    }

    private Link betweenDeclaredClaims(Link link) {
        Claim newer = declaredClaims.getOrDefault(link.newer().memoryId(), link.newer());
        Claim older = declaredClaims.getOrDefault(link.older().memoryId(), link.older());
        return new Link(
                newer, older, link.relation(), link.origin(), link.confidence(), link.reason(), link.rewording());
    }

    /** Values of one slot replace each other only under one condition. */
    private record Strand(String slotKey, String condition) {}

    private Strand strandOf(Claim claim) {
        return new Strand(claim.slot().key(), Keys.fold(conditionOf(claim)));
    }

    private String conditionOf(Claim claim) {
        return Objects.toString(memoryOf(claim).declared().condition(), "");
    }

    private List<Link> linksWithinSlots(List<Link> known) {
        Map<Strand, List<Claim>> strands = declaredClaims.values().stream()
                .collect(Collectors.groupingBy(this::strandOf, LinkedHashMap::new, Collectors.toList()));
        Set<String> replaced = replacedIds(known);
        List<Link> links = new ArrayList<>();
        Map<String, Claim> defaults = new HashMap<>();
        List<Claim> exceptions = new ArrayList<>();
        strands.forEach((strand, claims) -> {
            List<Link> succession = linkStrand(claims, replaced);
            links.addAll(succession);
            Set<String> outdated = replacedIds(succession);
            claims.stream()
                    .filter(claim -> !outdated.contains(claim.memoryId()) && !isPast(claim, replaced))
                    .findFirst()
                    .ifPresent(standing -> {
                        if (strand.condition().isEmpty()) {
                            defaults.put(strand.slotKey(), standing);
                        } else {
                            exceptions.add(standing);
                        }
                    });
        });
        for (Claim exception : exceptions) {
            Claim usual = defaults.putIfAbsent(exception.slot().key(), exception);
            if (usual != null) {
                links.add(new Link(
                        exception,
                        usual,
                        Relation.COEXISTS,
                        Origin.DECLARED,
                        1,
                        Message.of("slots.condition", conditionOf(exception)),
                        null));
            }
        }
        return links;
    }

    /** A value that is known to be past takes its place in the chain, but cannot outdate the last one that stands. */
    private List<Link> linkStrand(List<Claim> claims, Set<String> replaced) {
        List<Claim> live =
                claims.stream().filter(claim -> !isPast(claim, replaced)).toList();
        Optional<Claim> latest = live.stream().max(Comparator.comparing(Periods::sortingTime));
        if (latest.isEmpty()) {
            return Succession.of(claims, Origin.DECLARED);
        }
        Instant lastChange = latest.get().time() == null ? Instant.MIN : Periods.sortingTime(latest.get());
        Map<Boolean, List<Claim>> inTimeOrder = claims.stream()
                .collect(Collectors.partitioningBy(claim -> !isPast(claim, replaced)
                        || (claim.time() != null && claim.time().instant().isBefore(lastChange))));
        List<Link> links =
                new ArrayList<>(Succession.of(Objects.requireNonNull(inTimeOrder.get(true)), Origin.DECLARED));
        for (Claim past : Objects.requireNonNull(inTimeOrder.get(false))) {
            if (!replaced.contains(past.memoryId()) && !past.sameValueAs(latest.get())) {
                links.add(new Link(
                        latest.get(),
                        past,
                        Relation.SUPERSEDES,
                        Origin.DECLARED,
                        1,
                        Message.of("slots.markedSuperseded"),
                        null));
            }
        }
        return links;
    }

    private boolean isPast(Claim claim, Set<String> replaced) {
        Memory memory = memoryOf(claim);
        return replaced.contains(memory.id())
                || memory.declared().superseded()
                || memory.standing() == Standing.RETIRED;
    }

    private List<Link> linksFromTheHistory(List<Link> known) {
        Set<String> replaced = replacedIds(known);
        List<Link> links = new ArrayList<>();
        for (Memory retired : memories.values()) {
            Memory successor = memories.get(retired.declared().replacedBy());
            if (successor != null && !successor.equals(retired) && !replaced.contains(retired.id())) {
                links.add(supersession(successor, retired, Origin.CONFIRMED, Message.of("slots.approvedReplacement")));
            }
        }
        return links;
    }

    /** Joins the claims that share a slot, where the two memories have such. */
    private Link supersession(Memory newer, Memory older, Origin origin, Message reason) {
        for (Claim olderClaim : claimsOf(older)) {
            for (Claim newerClaim : claimsOf(newer)) {
                if (newerClaim.slot().key().equals(olderClaim.slot().key()) && !newerClaim.sameValueAs(olderClaim)) {
                    return new Link(
                            newerClaim,
                            origin == Origin.DECLARED ? widened(olderClaim) : olderClaim,
                            Relation.SUPERSEDES,
                            origin,
                            1,
                            reason,
                            null);
                }
            }
        }
        return new Link(mainClaim(newer), mainClaim(older), Relation.SUPERSEDES, origin, 1, reason, null);
    }

    /** A store supersedes whole memories, never one clause. */
    private Claim widened(Claim claim) {
        return new Claim(
                claim.memoryId(),
                Span.whole(memoryOf(claim).text()),
                claim.slot(),
                claim.value(),
                claim.valueSpan(),
                claim.formerValue(),
                claim.ended(),
                claim.time());
    }

    private List<Claim> claimsOf(Memory memory) {
        Claim declared = declaredClaims.get(memory.id());
        return declared != null ? List.of(declared) : inferredClaims.getOrDefault(memory.id(), List.of());
    }

    private Claim mainClaim(Memory memory) {
        List<Claim> claims = claimsOf(memory);
        return claims.stream().distinct().count() == 1 ? widened(claims.get(0)) : WholeClaims.of(memory);
    }

    private Memory memoryOf(Claim claim) {
        return Objects.requireNonNull(memories.get(claim.memoryId()));
    }

    private static Set<String> replacedIds(List<Link> links) {
        return links.stream()
                .filter(link -> link.relation() == Relation.SUPERSEDES)
                .map(link -> link.older().memoryId())
                .collect(Collectors.toSet());
    }
}
