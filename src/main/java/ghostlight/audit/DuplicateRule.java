package ghostlight.audit;

import ghostlight.language.Terms;
import ghostlight.model.Claim;
import ghostlight.model.Edit;
import ghostlight.model.Finding;
import ghostlight.model.Form;
import ghostlight.model.Groups;
import ghostlight.model.Link;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Relation;
import ghostlight.model.Severity;
import ghostlight.model.Standing;
import ghostlight.model.Upkeep;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The same fact, stored more than once. One finding settles the whole group. */
final class DuplicateRule implements Rule {
    private static final int MANY = 10;

    private final Gists gists;

    DuplicateRule(Gists gists) {
        this.gists = gists;
    }

    @Override
    public String id() {
        return "duplicate";
    }

    @Override
    public List<Finding> check(Evidence evidence, Earlier earlier) {
        Set<String> parents = evidence.standing()
                .map(memory -> memory.context().parent())
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
        List<Map.Entry<Memory, Gist>> statements = earlier.untouched()
                .parallel()
                .filter(memory -> Gist.isStatement(memory) && !parents.contains(memory.id()))
                .map(memory -> Map.entry(memory, gists.of(memory)))
                .toList();

        Map<String, Memory> candidates = new LinkedHashMap<>();
        Groups<String> copies = new Groups<>();
        Map<Gist, String> firstWithGist = new HashMap<>();
        for (Map.Entry<Memory, Gist> gist : statements) {
            String id = gist.getKey().id();
            candidates.put(id, gist.getKey());
            copies.join(firstWithGist.computeIfAbsent(gist.getValue(), unused -> id), id);
        }
        evidence.analysis().slots().stream()
                .flatMap(slot -> slot.links().stream())
                .filter(link -> link.relation() == Relation.DUPLICATES
                        && saysNoMore(
                                candidates.get(link.newer().memoryId()),
                                candidates.get(link.older().memoryId()),
                                link))
                .forEach(link ->
                        copies.join(link.older().memoryId(), link.newer().memoryId()));

        return candidates.values().stream()
                .collect(Collectors.groupingBy(
                        memory -> copies.rootOf(memory.id()), LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .filter(group -> group.size() > 1)
                .map(group -> finding(group, evidence))
                .toList();
    }

    /** Two wordings of one value are copies only if neither holds another fact. */
    private static boolean saysNoMore(@Nullable Memory newer, @Nullable Memory older, Link link) {
        return newer != null
                && older != null
                && newer.form() == Form.RECORD
                && isOnly(newer, link.newer())
                && isOnly(older, link.older());
    }

    private static boolean isOnly(Memory memory, Claim claim) {
        Set<String> beyond = new HashSet<>(Terms.stems(memory.text()));
        Stream.concat(Stream.of(claim.value(), claim.slot().name()), claim.slot().cues().stream())
                .map(Terms::stems)
                .forEach(beyond::removeAll);
        return beyond.size() <= 1;
    }

    private Finding finding(List<Memory> group, Evidence evidence) {
        Memory kept = Collections.max(group, keepingOrder(evidence));
        // The kept copy's words as the new value tell the history that this fact still stands.
        List<Edit> edits = group.stream()
                .filter(copy -> !copy.equals(kept))
                .map(copy -> new Edit(copy, null, kept.text(), null, null))
                .toList();
        return new FindingDraft(
                        this,
                        group.size() >= MANY ? Severity.MEDIUM : Severity.LOW,
                        Message.of("audit.duplicate", FindingDraft.quote(kept), group.size()))
                .about(group)
                .shownBy(List.of(kept.id()))
                .because(List.of(Message.of("audit.duplicate.kept", kept.place())))
                .fix(edits)
                .weight(Math.log10(group.size()))
                .done();
    }

    /** Keeps the copy that the agent is surest to see, then the latest, which no value in between can outdate. */
    private static Comparator<Memory> keepingOrder(Evidence evidence) {
        return Comparator.comparing(
                        (Memory memory) -> !evidence.survey().unloaded().containsKey(memory.id()))
                .thenComparing(memory -> memory.standing() == Standing.LOADED)
                .thenComparing(memory ->
                        memory.time() == null ? Instant.MIN : memory.time().instant())
                .thenComparing(Upkeep::importance);
    }
}
