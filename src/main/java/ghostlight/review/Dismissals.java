package ghostlight.review;

import ghostlight.model.Doubt;
import ghostlight.model.Lapse;
import ghostlight.model.Link;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Relation;
import ghostlight.model.Standing;
import ghostlight.slots.Inference;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns what an engine asserts, and a reader disputes, into questions for a person. */
final class Dismissals {
    static final String KIND = "reader-dismissal";
    private static final double CHANCE = 0.3;

    private final Map<String, Dismissal> byName = new HashMap<>();

    Dismissals(Shelf shelf) {
        shelf.all(KIND)
                .forEach(
                        (name, text) -> KeptJson.read(text, Dismissal.class).ifPresent(kept -> byName.put(name, kept)));
    }

    Inference applyTo(Inference found, List<Memory> memories) {
        if (byName.isEmpty()) {
            return found;
        }
        Map<String, Citation> citations = new HashMap<>();
        memories.stream()
                .filter(memory -> memory.standing() != Standing.RETIRED)
                .forEach(memory -> citations.put(memory.id(), Citation.of(memory)));
        List<Link> links = new ArrayList<>();
        List<Lapse> lapses = new ArrayList<>();
        List<Doubt> doubts = new ArrayList<>(found.doubts());
        for (Link link : found.links()) {
            Citation newer = citations.get(link.newer().memoryId());
            if (link.relation() == Relation.SUPERSEDES
                    && newer != null
                    && find(citations.get(link.older().memoryId()), newer).isPresent()) {
                doubts.add(doubt(link.older().memoryId(), link.reason(), List.of(newer.id())));
            } else {
                links.add(link);
            }
        }
        for (Lapse lapse : found.lapses()) {
            if (find(citations.get(lapse.memoryId()), null)
                    .filter(dismissal -> covers(dismissal, lapse))
                    .isPresent()) {
                doubts.add(doubt(lapse.memoryId(), lapse.reason(), List.of()));
            } else {
                lapses.add(lapse);
            }
        }
        return new Inference(found.claims(), links, lapses, doubts);
    }

    private Optional<Dismissal> find(@Nullable Citation memory, @Nullable Citation evidence) {
        return Optional.ofNullable(memory).map(cited -> byName.get(Dismissal.nameOf(cited, evidence)));
    }

    private static boolean covers(Dismissal dismissal, Lapse lapse) {
        return lapse.ended() == null
                || !LocalDate.ofInstant(lapse.ended(), ZoneOffset.UTC).isAfter(LocalDate.parse(dismissal.day()));
    }

    private static Doubt doubt(String memoryId, Message reason, List<String> related) {
        return new Doubt(memoryId, CHANCE, List.of("disputed"), Message.of("review.disputed", reason), related);
    }
}
