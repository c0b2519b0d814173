package ghostlight.ui.slots;

import ghostlight.drawing.SlotValue;
import ghostlight.drawing.Words;
import ghostlight.i18n.Messages;
import ghostlight.model.Excerpts;
import ghostlight.model.Period;
import ghostlight.model.Slot;
import ghostlight.ui.lists.Summary;
import ghostlight.ui.shared.Tag;
import ghostlight.ui.shared.Tag.Tone;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** What lists say about a slot. */
public final class SlotWords {
    private static final int LONGEST_OLD_VALUE = 24;

    private SlotWords() {}

    public static Summary summaryOf(Slot slot) {
        return new Summary(Words.name(slot), changeOf(slot), tagOf(slot));
    }

    /** The last ghost or else the last old value, and the values that hold. */
    private static String changeOf(Slot slot) {
        List<SlotValue> values = SlotValue.of(slot);
        boolean haunted = slot.haunted();
        String holding = values.stream()
                .filter(value -> !value.period().replaced())
                .limit(4)
                .map(SlotValue::label)
                .collect(Collectors.joining(" / "));
        return values.stream()
                .filter(value -> value.period().replaced())
                .filter(value -> value.period().ghost() || !haunted)
                .reduce((older, newer) -> newer)
                .filter(old -> !hasEnded(old, values))
                .map(old ->
                        Excerpts.shorten(old.label(), LONGEST_OLD_VALUE) + (holding.isEmpty() ? "" : " → " + holding))
                .orElse(holding);
    }

    /** "Ended: A" says all of "A → Ended: A". */
    private static boolean hasEnded(SlotValue old, List<SlotValue> values) {
        return values.stream()
                .map(SlotValue::period)
                .anyMatch(period -> period.ended()
                        && !period.replaced()
                        && period.value().equals(old.period().value()));
    }

    private static @Nullable Tag tagOf(Slot slot) {
        long ghosts = slot.periods().stream().filter(Period::ghost).count();
        if (ghosts > 0) {
            return new Tag(Messages.text("screen.slots.ghosts", ghosts), Feather.ALERT_CIRCLE, Tone.WARNING);
        }
        if (SlotFilter.CONFLICTING.test(slot)) {
            return Tag.of("picture.state.conflicting", Feather.SHUFFLE, Tone.DANGER);
        }
        return slot.changed() ? Tag.of("screen.slots.changed", Feather.CLOCK, Tone.NEUTRAL) : null;
    }

    static String searchable(Slot slot) {
        return Stream.concat(
                        Stream.of(slot.scope(), slot.name()),
                        slot.periods().stream().map(Period::value))
                .collect(Collectors.joining("\n"));
    }
}
