package ghostlight.slots;

import ghostlight.model.Claim;
import ghostlight.model.Correction;
import ghostlight.model.Keys;
import ghostlight.model.Link;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Origin;
import ghostlight.model.Relation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Applies a person's corrections to one scope's slots, in the order they were made. Those that name nothing here are passed over. */
final class Corrections {
    private final Map<String, Memory> memories;
    private final List<Draft> drafts;

    private Corrections(List<Draft> drafts, Map<String, Memory> memories) {
        this.drafts = new ArrayList<>(drafts);
        this.memories = memories;
    }

    static List<Draft> apply(List<Correction> corrections, List<Draft> drafts, Map<String, Memory> memories) {
        Corrections editor = new Corrections(drafts, memories);
        corrections.forEach(editor::apply);
        return editor.drafts;
    }

    private void apply(Correction correction) {
        List<String> ids = correction.memoryIds();
        String name = Objects.toString(correction.name(), "");
        switch (correction.kind()) {
            case LINK -> link(memories.get(ids.get(0)), memories.get(ids.get(1)));
            case UNLINK -> drafts.replaceAll(draft -> withoutLinksBetween(draft, ids.get(0), ids.get(1)));
            case MERGE ->
                find(correction.slotId(), ids.subList(0, 1))
                        .ifPresent(kept -> find(name, ids.subList(1, 2)).ifPresent(merged -> merge(kept, merged)));
            case SPLIT -> find(correction.slotId(), ids).ifPresent(draft -> split(draft, Set.copyOf(ids), name));
            case RENAME ->
                find(correction.slotId(), ids)
                        .ifPresent(draft -> replace(draft, new Draft(draft.id(), name, draft.claims(), draft.links())));
            case MANY_VALUED ->
                find(correction.slotId(), ids)
                        .ifPresent(draft -> replace(
                                draft,
                                draft.withLinks(draft.links().stream()
                                        .map(Corrections::coexisting)
                                        .toList())));
        }
    }

    /** By its id or, since another engine may key it differently, by its memories. */
    private Optional<Draft> find(@Nullable String slotId, List<String> memoryIds) {
        return drafts.stream()
                .filter(draft -> draft.id().equals(slotId))
                .findFirst()
                .or(() -> drafts.stream()
                        .filter(draft ->
                                2 * memoryIds.stream().filter(draft::holds).count() > memoryIds.size())
                        .findFirst());
    }

    private void link(@Nullable Memory newer, @Nullable Memory older) {
        if (newer == null || older == null || newer.equals(older)) {
            return;
        }
        Draft slot = drafts.stream()
                .filter(draft -> draft.holds(newer.id()) && draft.holds(older.id()))
                .findFirst()
                .orElseGet(() -> join(draftOf(older), draftOf(newer)));
        drafts.replaceAll(draft -> withoutLinksBetween(draft, newer.id(), older.id()));
        List<Link> links = new ArrayList<>(
                withoutLinksBetween(slot, newer.id(), older.id()).links());
        Claim newClaim = claimIn(slot, newer);
        Claim oldClaim = claimIn(slot, older);
        // Inferred links from copies of the two values would otherwise contradict the person.
        links.removeIf(link -> link.origin() == Origin.INFERRED
                && link.newer().sameValueAs(oldClaim)
                && link.older().sameValueAs(newClaim));
        links.add(new Link(
                newClaim,
                oldClaim,
                Relation.SUPERSEDES,
                Origin.CONFIRMED,
                1,
                Message.of("slots.linkedByPerson"),
                null));
        replace(slot, slot.withLinks(links));
    }

    private Draft draftOf(Memory memory) {
        List<Draft> holding =
                drafts.stream().filter(draft -> draft.holds(memory.id())).toList();
        if (holding.size() == 1) {
            return holding.get(0);
        }
        Claim claim = WholeClaims.of(memory);
        Draft draft = new Draft(
                Keys.of("t", memory.scope(), claim.slot().key()), claim.slot().name(), List.of(claim), List.of());
        drafts.add(draft);
        return draft;
    }

    private void merge(Draft kept, Draft merged) {
        if (kept.id().equals(merged.id())) {
            return;
        }
        Draft both = join(kept, merged);
        Set<Claim> replaced = both.links().stream()
                .filter(link -> link.relation() == Relation.SUPERSEDES)
                .map(Link::older)
                .collect(Collectors.toSet());
        List<Link> links = new ArrayList<>(both.links());
        links.removeIf(link -> link.relation() != Relation.SUPERSEDES);
        links.addAll(Succession.of(
                both.claims().stream()
                        .filter(claim -> !replaced.contains(claim))
                        .toList(),
                Origin.CONFIRMED));
        replace(both, both.withLinks(links));
    }

    private Draft join(Draft kept, Draft other) {
        Draft both = kept.plus(other);
        drafts.removeIf(draft -> draft.id().equals(other.id()));
        replace(kept, both);
        return both;
    }

    private void split(Draft draft, Set<String> leaving, String name) {
        Draft stays = part(draft, draft.id(), draft.name(), claim -> !leaving.contains(claim.memoryId()));
        Draft leaves = part(
                draft,
                Keys.of("t", draft.id(), name, String.join(",", new TreeSet<>(leaving))),
                name,
                claim -> leaving.contains(claim.memoryId()));
        if (!stays.claims().isEmpty() && !leaves.claims().isEmpty()) {
            replace(draft, stays);
            drafts.add(leaves);
        }
    }

    /** Keeps the order among the claims that remain, although the link between them ran through one that left. */
    private static Draft part(Draft draft, String id, String name, Predicate<Claim> belongs) {
        Map<Claim, Link> replacedBy = new HashMap<>();
        draft.links().stream()
                .filter(link -> link.relation() == Relation.SUPERSEDES)
                .forEach(link -> replacedBy.putIfAbsent(link.older(), link));
        List<Link> links = new ArrayList<>();
        for (Link link : draft.links()) {
            Link last = link;
            for (int steps = 0;
                    last != null
                            && last.relation() == Relation.SUPERSEDES
                            && !belongs.test(last.newer())
                            && steps < replacedBy.size();
                    steps++) {
                last = replacedBy.get(last.newer());
            }
            if (last != null && belongs.test(link.older()) && belongs.test(last.newer())) {
                if (last.equals(link)) {
                    links.add(link);
                } else if (!last.newer().sameValueAs(link.older())) {
                    links.add(new Link(
                            last.newer(),
                            link.older(),
                            Relation.SUPERSEDES,
                            link.origin(),
                            Math.min(link.confidence(), last.confidence()),
                            last.reason(),
                            null));
                }
            }
        }
        return new Draft(id, name, draft.claims().stream().filter(belongs).toList(), links);
    }

    /** One of many values can still be ended outright. */
    private static Link coexisting(Link link) {
        if (link.relation() == Relation.DUPLICATES || link.newer().ended()) {
            return link;
        }
        return new Link(
                link.newer(),
                link.older(),
                Relation.COEXISTS,
                Origin.CONFIRMED,
                1,
                Message.of("slots.manyValued"),
                null);
    }

    private static Draft withoutLinksBetween(Draft draft, String one, String other) {
        return draft.withLinks(draft.links().stream()
                .filter(link -> !List.of(link.newer().memoryId(), link.older().memoryId())
                        .containsAll(List.of(one, other)))
                .toList());
    }

    private static Claim claimIn(Draft draft, Memory memory) {
        return draft.claims().stream()
                .filter(claim -> claim.memoryId().equals(memory.id()))
                .findFirst()
                .orElseThrow();
    }

    private void replace(Draft old, Draft changed) {
        drafts.replaceAll(draft -> draft.id().equals(old.id()) ? changed : draft);
    }
}
