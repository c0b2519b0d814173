package ghostlight.drawing;

import ghostlight.i18n.Messages;
import ghostlight.model.Analysis;
import ghostlight.model.Claim;
import ghostlight.model.Link;
import ghostlight.model.Period;
import ghostlight.model.Relation;
import ghostlight.model.Slot;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/** One period of a slot, as pictures and tables show and select it. */
public record SlotValue(Slot slot, int index, ValueState state) implements Part {
    /** Oldest first. */
    public static List<SlotValue> of(Slot slot) {
        Set<Claim> contested = new HashSet<>();
        for (Link link : slot.links()) {
            if (link.relation() == Relation.CONFLICTS) {
                contested.add(link.newer());
                contested.add(link.older());
            }
        }
        return IntStream.range(0, slot.periods().size())
                .mapToObj(index ->
                        new SlotValue(slot, index, stateOf(slot.periods().get(index), contested)))
                .toList();
    }

    private static ValueState stateOf(Period period, Set<Claim> contested) {
        if (period.replaced()) {
            return period.ghost() ? ValueState.GHOST : ValueState.REPLACED;
        }
        if (!contested.isEmpty() && period.claims().stream().anyMatch(contested::contains)) {
            return ValueState.CONFLICTING;
        }
        return period.ended() ? ValueState.ENDED : ValueState.CURRENT;
    }

    public Period period() {
        return slot.periods().get(index);
    }

    public List<String> memoryIds() {
        return period().claims().stream().map(Claim::memoryId).distinct().toList();
    }

    /** The memory to show for it: one that the agent still reads as current, or else the first. */
    public String memoryId(Analysis analysis) {
        return memoryIds().stream()
                .filter(id -> analysis.findMemory(id)
                        .filter(memory -> memory.standing().readAsCurrent())
                        .isPresent())
                .findFirst()
                .orElse(memoryIds().get(0));
    }

    /** The file and line of that memory, and how many others state the value. */
    public String source(Analysis analysis) {
        String name = analysis.findMemory(memoryId(analysis))
                .map(memory -> Words.fileName(memory.place().toString()))
                .orElse("");
        int others = memoryIds().size() - 1;
        return others == 0 ? name : Messages.text("picture.card.sources", name, others);
    }

    public String label() {
        String value = Words.value(slot, period().value());
        return period().ended() ? Messages.text("picture.value.ended", value) : value;
    }

    /** When it held, in words that admit what is not known. */
    public String dates() {
        return dates(Words::moment);
    }

    /** As {@link #dates}, without the time of day. */
    public String days() {
        return dates(Words::day);
    }

    private String dates(Function<Instant, String> named) {
        Instant from = period().from();
        Instant until = period().until();
        if (from == null) {
            return until == null
                    ? Messages.text("picture.undated")
                    : Messages.text("picture.value.undatedUntil", named.apply(until));
        }
        if (until != null) {
            return Messages.text("picture.value.between", named.apply(from), named.apply(until));
        }
        return Messages.text(period().replaced() ? "picture.value.from" : "picture.value.since", named.apply(from));
    }

    /** When it began, where there is no room for {@link #dates}. */
    public String start() {
        Instant from = period().from();
        return from == null
                ? Messages.text("picture.undated")
                : Messages.text("picture.value.from", Words.moment(from));
    }

    @Override
    public List<String> describe() {
        return List.of(
                label(),
                state.label(),
                dates(),
                Messages.text("picture.value.stated", period().claims().size()));
    }
}
