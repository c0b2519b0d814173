package ghostlight.context;

import ghostlight.language.Occurrences;
import ghostlight.model.Analysis;
import ghostlight.model.Claim;
import ghostlight.model.Dated;
import ghostlight.model.EvidencePack.Item;
import ghostlight.model.EvidencePack.Label;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Period;
import ghostlight.model.Query.View;
import ghostlight.model.Slot;
import ghostlight.queries.Cues;
import ghostlight.queries.Questions;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The records of one slot, labelled, and ordered by the time that a question asks about. */
final class SlotEvidence {
    private final Analysis analysis;
    private final Slot slot;
    private final View view;
    private final List<Period> periods;
    private final int wanted;

    /** @param day the date that the question names, if it names one */
    SlotEvidence(Analysis analysis, Slot slot, Questions.Asked asked, @Nullable Instant day) {
        this.analysis = analysis;
        this.slot = slot;
        this.view = asked.view();
        this.periods = slot.periods();
        this.wanted = wanted(asked, day);
    }

    /** The position of the period asked for. For a change, it is the period that the change began. */
    private int wanted(Questions.Asked asked, @Nullable Instant day) {
        int latest = periods.indexOf(slot.current().orElse(periods.get(periods.size() - 1)));
        if (view == View.CURRENT || view == View.NEUTRAL) {
            return latest;
        }
        int named = IntStream.range(0, periods.size())
                .filter(i -> asked.values().contains(periods.get(i).value()))
                .max()
                .orElse(-1);
        if (view == View.TRANSITION) {
            return named < 0 ? latest : Math.min(Math.max(named, 1), periods.size() - 1);
        }
        List<Period> then = day == null ? List.of() : Stays.holdingAt(slot, day);
        if (!then.isEmpty()) {
            return periods.indexOf(then.get(0));
        }
        if (asked.earliest() || day != null) {
            return 0;
        }
        int before = named < 0 ? periods.size() : named;
        return IntStream.range(0, before)
                .filter(i -> periods.get(i).replaced())
                .max()
                .orElse(Math.max(named, 0));
    }

    /** The wanted period first; then those that stand, for a question about now, or else its neighbours. */
    List<Item> items() {
        boolean aboutNow = view == View.CURRENT || view == View.NEUTRAL;
        return IntStream.range(0, periods.size())
                .boxed()
                .sorted(Comparator.comparing(
                                (Integer i) -> aboutNow && periods.get(i).replaced())
                        .thenComparing(i -> Math.abs(i - wanted)))
                .flatMap(i -> itemsOf(i).stream())
                .toList();
    }

    /** The values on either side of the change that is asked about; empty where the slot has not changed. */
    List<String> change() {
        return wanted > 0 && periods.get(wanted - 1).replaced()
                ? List.of(periods.get(wanted - 1).value(), periods.get(wanted).value())
                : List.of();
    }

    List<Message> settled() {
        Period period = periods.get(wanted);
        if (view == View.HISTORICAL && period.replaced()) {
            if (slot.name().equalsIgnoreCase(period.value())) {
                return List.of(noteOf(period));
            }
            return List.of(
                    period.until() == null
                            ? Message.of("context.settled.earlier", slot.name(), period.value())
                            : Message.of("context.settled.until", slot.name(), period.value(), period.until()));
        }
        List<String> change = change();
        if (view == View.TRANSITION && !change.isEmpty() && !period.ended()) {
            return List.of(
                    period.from() == null
                            ? Message.of("context.settled.changed", slot.name(), change.get(0), change.get(1))
                            : Message.of(
                                    "context.settled.changedOn",
                                    slot.name(),
                                    change.get(0),
                                    change.get(1),
                                    period.from()));
        }
        List<Message> lines = Snapshots.entriesOf(analysis, slot, null).stream()
                .map(entry -> entry.unsettled()
                        ? Message.of("context.settled.open", entry.slot(), entry.value())
                        : Message.of("context.settled.now", entry.slot(), entry.value()))
                .toList();
        // The note that ends a thing often names what took its place.
        return lines.isEmpty() ? List.of(period.ended() ? noteOf(period) : Message.of("context.settled.ended")) : lines;
    }

    private Message noteOf(Period period) {
        return Quoting.asNote(analysis.memory(period.claims().get(0).memoryId()));
    }

    private List<Item> itemsOf(int position) {
        List<Item> items = new ArrayList<>();
        for (Claim claim : periods.get(position).claims()) {
            Memory memory = analysis.memory(claim.memoryId());
            Dated time = claim.time() != null ? claim.time() : memory.time();
            items.add(
                    new Item(memory, labelOf(claim, memory, position), Quoting.dateOf(time), Quoting.sourceOf(memory)));
        }
        // A change is told by the first record of the new value; a state is best told without the story of its change.
        Comparator<Item> order = view == View.TRANSITION
                ? Comparator.comparing(item -> item.label() != Label.TRANSITION)
                : Comparator.comparing((Item item) -> item.label() == Label.TRANSITION)
                        .thenComparing(item -> Cues.tellsOfChange(item.memory().text()))
                        .thenComparing(item -> item.memory().standing());
        items.sort(order);
        return items;
    }

    private Label labelOf(Claim claim, Memory memory, int position) {
        Period previous = position > 0 && periods.get(position - 1).replaced() ? periods.get(position - 1) : null;
        boolean namesPrevious = previous != null
                && !Occurrences.contains(claim.value(), previous.value())
                && Occurrences.contains(claim.span().of(memory.text()), previous.value());
        if (claim.formerValue() != null || claim.ended() || namesPrevious) {
            return Label.TRANSITION;
        }
        if (!periods.get(position).replaced()) {
            return Label.CURRENT;
        }
        return view == View.TRANSITION && position == wanted - 1 ? Label.TRANSITION_LINKED : Label.HISTORICAL;
    }
}
