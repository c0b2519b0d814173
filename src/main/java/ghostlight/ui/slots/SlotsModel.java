package ghostlight.ui.slots;

import ghostlight.drawing.Part;
import ghostlight.drawing.chain.Chain;
import ghostlight.drawing.timeline.Timeline;
import ghostlight.model.Audit;
import ghostlight.model.Slot;
import ghostlight.ui.lists.Listing;
import ghostlight.ui.shared.Latest;
import ghostlight.ui.shared.OpenStore;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Target;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** Which slots are listed, and the pictures of the selected one. Both are laid out off the FX thread. */
final class SlotsModel {
    /** The chain of one slot, with the audit that it came from. */
    record Shown(Slot slot, Chain chain, Audit audit) {}

    final Listing<Slot> listing;
    /** The timeline has a lane for every listed slot, and not only for the selected one. */
    final BooleanProperty together = new SimpleBooleanProperty();

    final ObjectProperty<@Nullable Timeline> timeline = new SimpleObjectProperty<>();
    final ObjectProperty<@Nullable Shown> shown = new SimpleObjectProperty<>();
    /** What is selected in both pictures. */
    final ObjectProperty<@Nullable Part> part = new SimpleObjectProperty<>();

    private final OpenStore store;
    private final Latest timelines;
    private final Latest chains;

    SlotsModel(Shell shell) {
        store = shell.store();
        timelines = shell.latest();
        chains = shell.latest();
        listing = new Listing<>(shell, List.of(SlotFilter.values()), Slot::id, SlotWords::searchable);
        listing.selected.addListener(changed -> showSelected());
        listing.rows.addListener(changed -> showListed());
        together.addListener((property, before, on) -> {
            showListed();
            showSelected();
        });
        part.addListener((property, before, chosen) -> {
            if (chosen != null && together.get()) {
                listing.selected.set(chosen.slot());
            }
        });
        store.auditProperty()
                .subscribe(
                        audit -> listing.load(() -> worstFirst(audit.analysis().slots())));
    }

    void reveal(Target target) {
        if (target instanceof Target.Filtered filtered) {
            listing.showOnly(filtered.filter());
        } else if (target instanceof Target.OneSlot wanted) {
            together.set(false);
            listing.reveal(slot -> slot.id().equals(wanted.slotId()));
        }
    }

    private void showSelected() {
        Slot slot = listing.selected.get();
        Audit audit = store.audit();
        Part chosen = part.get();
        if (chosen != null && !chosen.slot().equals(slot)) {
            part.set(null);
        }
        chains.run(
                progress ->
                        slot == null ? Optional.<Shown>empty() : Optional.of(new Shown(slot, new Chain(slot), audit)),
                made -> shown.set(made.orElse(null)));
        if (!together.get()) {
            layOut(slot == null ? List.of() : List.of(slot));
        }
    }

    private void showListed() {
        List<Slot> rows = listing.rows.get();
        if (together.get()) {
            layOut(rows);
        }
    }

    private void layOut(List<Slot> slots) {
        Audit audit = store.audit();
        timelines.run(progress -> new Timeline(slots, audit.queries(), audit.now()), timeline::set);
    }

    /** Haunted, in conflict, changed, the rest; within each, those with more values first. */
    private static List<Slot> worstFirst(Collection<Slot> slots) {
        Map<Integer, List<Slot>> byRank =
                slots.stream().collect(Collectors.groupingBy(SlotsModel::rankOf, TreeMap::new, Collectors.toList()));
        Comparator<Slot> order =
                Comparator.<Slot>comparingInt(slot -> -slot.periods().size());
        return byRank.values().stream()
                .flatMap(ranked -> ranked.stream().sorted(order))
                .toList();
    }

    private static int rankOf(Slot slot) {
        if (slot.haunted()) {
            return 0;
        }
        if (SlotFilter.CONFLICTING.test(slot)) {
            return 1;
        }
        return slot.changed() ? 2 : 3;
    }
}
