package ghostlight.slots.notes.values;

import ghostlight.model.Claim;
import ghostlight.model.Link;
import ghostlight.slots.Inference;
import ghostlight.slots.notes.index.Notebook;
import ghostlight.slots.notes.odds.Ground;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Slots and links from the plain forms: {@code key: value}, "X is Y", "changed from A to B", "no longer", 改为. */
public final class PlainValues {

    private final Notebook notebook;
    private final Copies copies;
    private final List<Claim> claims = new ArrayList<>();
    private final List<Link> links = new ArrayList<>();
    private final Map<Topic, Claim> standingClaims = new HashMap<>();

    private PlainValues(Notebook notebook) {
        this.notebook = notebook;
        copies = new Copies(notebook);
    }

    public static Inference in(Notebook notebook) {
        PlainValues values = new PlainValues(notebook);
        Slots slots = new Slots(Topic.of(notebook), notebook.isCrowded());
        slots.all().forEach(values::addSlot);
        slots.alternatives().forEach(values::addCoexistence);
        return new Inference(values.claims, values.links, List.of(), List.of());
    }

    private void addSlot(List<Topic> topics) {
        List<Stated> members = topics.stream()
                .flatMap(topic -> topic.members().stream())
                .sorted(Comparator.comparingInt(member -> member.entry().position()))
                .toList();
        List<Stated> contenders = Contenders.among(members, notebook.isCrowded());
        if (contenders.isEmpty()) {
            members.stream()
                    .filter(PlainValues::isWorthAsking)
                    .findFirst()
                    .filter(only -> members.stream().allMatch(only::agreesWith))
                    .ifPresent(only -> claims.add(
                            only.claim(topics.get(0).slotKey(), only.value().text())));
            return;
        }
        Topic named = topics.stream()
                .filter(Topic::stands)
                .max(Comparator.comparingDouble(topic -> topic.key().size()))
                .orElse(topics.get(0));
        boolean wanted = named.stands() || contenders.stream().anyMatch(PlainValues::setsAttribute);
        if (!wanted && !named.tellsOfChange()) {
            return;
        }
        Chain chain = new Chain(named.slotKey(), contenders, copies, notebook);
        if (wanted || !chain.links().isEmpty()) {
            claims.addAll(chain.claims());
            links.addAll(chain.links());
            if (chain.links().isEmpty() && !chain.claims().isEmpty()) {
                topics.forEach(topic ->
                        standingClaims.put(topic, chain.claims().iterator().next()));
            }
        }
    }

    private static boolean isWorthAsking(Stated member) {
        return member.entry().isStanding()
                && (member.value().product() != null || member.statement().isKeyed());
    }

    private static boolean setsAttribute(Stated member) {
        return member.statement().key().hasAttribute()
                && !member.value().shape().isState()
                && (member.tellsOfChange() || member.statement().namesItsSubject());
    }

    /** A link would join the two slots, so it is made only where neither has a story of its own. */
    private void addCoexistence(Slots.Alternatives alternatives) {
        Claim one = standingClaims.get(alternatives.one());
        Claim other = standingClaims.get(alternatives.other());
        if (one != null
                && other != null
                && !one.sameValueAs(other)
                && !one.memoryId().equals(other.memoryId())) {
            standingClaims.remove(alternatives.one());
            links.add(Ground.OTHER_CONDITION.link(
                    other, one, one.slot().name(), other.slot().name()));
        }
    }
}
