package ghostlight.audit;

import ghostlight.language.Clauses;
import ghostlight.language.Occurrences;
import ghostlight.model.Analysis;
import ghostlight.model.Claim;
import ghostlight.model.Form;
import ghostlight.model.Keys;
import ghostlight.model.Link;
import ghostlight.model.Memory;
import ghostlight.model.Period;
import ghostlight.model.Relation;
import ghostlight.model.Slot;
import ghostlight.model.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the ghosts of one slot, and works out the fix for each. */
final class GhostFinder {
    private final Analysis analysis;
    private final Set<String> unloaded;
    private final Slot slot;
    private final Map<Claim, Link> linkFrom = new HashMap<>();
    private final Set<String> liveValues = new HashSet<>();
    private final @Nullable Period current;

    private GhostFinder(Evidence evidence, Slot slot) {
        analysis = evidence.analysis();
        unloaded = evidence.survey().unloaded().keySet();
        this.slot = slot;
        current = slot.current().orElse(null);
        slot.links().stream()
                .filter(link -> link.relation() == Relation.SUPERSEDES)
                .forEach(link -> linkFrom.merge(
                        link.older(),
                        link,
                        (first, second) -> first.rewording() == null && second.rewording() != null ? second : first));
        slot.periods().stream()
                .filter(period -> !period.replaced() && !period.ended())
                .forEach(period -> liveValues.add(Keys.fold(period.value())));
    }

    static List<Ghost> ghostsOf(Slot slot, Evidence evidence) {
        return new GhostFinder(evidence, slot).ghosts();
    }

    private List<Ghost> ghosts() {
        List<Period> haunted = slot.periods().stream().filter(Period::ghost).toList();
        boolean newValueStands = current != null
                && current.claims().stream()
                        .anyMatch(claim ->
                                memoryOf(claim).standing().readAsCurrent() && !unloaded.contains(claim.memoryId()));
        List<Ghost> ghosts = new ArrayList<>();
        for (int i = 0; i < haunted.size(); i++) {
            // The latest old value is the one to bring up to date; updating them all would leave copies.
            boolean update = !newValueStands && i == haunted.size() - 1;
            List<Claim> claims =
                    haunted.get(i).claims().stream().filter(this::misleads).toList();
            Set<String> survivingTopics = survivingTopics(claims);
            for (Claim claim : claims) {
                Memory memory = memoryOf(claim);
                Ghost.Fix fix = fix(
                        claim,
                        memory,
                        update || survivingTopics.contains(memory.context().topic()));
                ghosts.add(new Ghost(slot, current, claim, memory, linkFrom.get(claim), fix));
            }
        }
        return ghosts;
    }

    private boolean misleads(Claim claim) {
        Memory memory = memoryOf(claim);
        return memory.standing().readAsCurrent()
                && (memory.declared().superseded() || claim.ended() || !liveValues.contains(Keys.fold(claim.value())));
    }

    /** A topic file that has more to say keeps its description and index line, so its copies are updated rather than retired. */
    private Set<String> survivingTopics(List<Claim> claims) {
        Set<String> labelled = new HashSet<>();
        Set<String> emptied = new HashSet<>();
        for (Claim claim : claims) {
            Memory memory = memoryOf(claim);
            if (isLabel(memory) && memory.context().topic() != null) {
                labelled.add(memory.context().topic());
            } else if (TextChange.remove(memory, claim.span()).retires()) {
                emptied.add(memory.id());
            }
        }
        labelled.removeIf(topic -> analysis.memoriesOfTopic(topic).stream()
                .filter(memory ->
                        memory.standing().readAsCurrent() && !isLabel(memory) && memory.form() != Form.HEADING)
                .allMatch(memory -> emptied.contains(memory.id())));
        return labelled;
    }

    private Ghost.Fix fix(Claim claim, Memory memory, boolean update) {
        Link link = linkFrom.get(claim);
        if (link != null
                && link.rewording() != null
                && (current == null
                        || link.newer().sameValueAs(current.claims().get(0))
                        || claim.valueSpan() == null)) {
            return link.rewording().isBlank()
                    ? new Ghost.Fix(TextChange.retire(memory), null)
                    : new Ghost.Fix(TextChange.reword(memory, link.rewording()), link.newer());
        }
        TextChange removal =
                isLabel(memory) && !update ? TextChange.retire(memory) : TextChange.remove(memory, claim.span());
        Span valueSpan = valueSpanOf(claim, memory);
        // Swapping the value in "moved from A to B" would invent a move that never happened.
        boolean canSwap = current != null
                && !current.ended()
                && !claim.ended()
                && claim.formerValue() == null
                && !memory.declared().superseded();
        if (current == null
                || valueSpan == null
                || !canSwap
                || !(update || holdsOtherWordsTogether(memory, claim, removal))) {
            return new Ghost.Fix(removal, null);
        }
        Claim source = current.claims().get(0);
        return new Ghost.Fix(new TextChange(memory, valueSpan, source.value()), source);
    }

    private static @Nullable Span valueSpanOf(Claim claim, Memory memory) {
        if (claim.valueSpan() != null || memory.declared().value() == null) {
            return claim.valueSpan();
        }
        return Occurrences.find(memory.text(), claim.value()).stream()
                .findFirst()
                .orElse(null);
    }

    /** Whether taking the clause out would break a row, a heading or a sentence that goes on. */
    private static boolean holdsOtherWordsTogether(Memory memory, Claim claim, TextChange removal) {
        if (memory.form() == Form.TABLE_ROW || memory.form() == Form.HEADING) {
            return true;
        }
        return !removal.retires()
                && Clauses.sentences(memory.text()).stream()
                        .noneMatch(sentence -> claim.span().contains(sentence));
    }

    private static boolean isLabel(Memory memory) {
        return memory.context().topic() != null && (memory.form() == Form.FIELD || memory.form() == Form.INDEX_LINE);
    }

    private Memory memoryOf(Claim claim) {
        return analysis.memory(claim.memoryId());
    }
}
