package ghostlight.ui.slots;

import ghostlight.drawing.SlotValue;
import ghostlight.drawing.ValueState;
import ghostlight.i18n.Messages;
import ghostlight.model.Slot;
import ghostlight.ui.lists.Filter;

/** The parts of the list of slots that can be shown alone. */
public enum SlotFilter implements Filter<Slot> {
    ALL("screen.slots.all"),
    HAUNTED("screen.slots.haunted"),
    CONFLICTING("picture.state.conflicting"),
    CHANGED("screen.slots.changed");

    private final String key;

    SlotFilter(String key) {
        this.key = key;
    }

    @Override
    public String label() {
        return Messages.text(key);
    }

    @Override
    public boolean test(Slot slot) {
        return switch (this) {
            case ALL -> true;
            case HAUNTED -> slot.haunted();
            case CONFLICTING -> SlotValue.of(slot).stream().anyMatch(value -> value.state() == ValueState.CONFLICTING);
            case CHANGED -> slot.changed();
        };
    }
}
