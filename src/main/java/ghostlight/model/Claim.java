package ghostlight.model;

import org.jspecify.annotations.Nullable;

/**
 * One fact within a memory.
 *
 * @param span its clause in the memory's text
 * @param value short, and as written where it is written: "Berlin", "9090", "shipped"
 * @param valueSpan where the value stands in the memory's text, if another could be put in its place
 * @param formerValue the old value, where the claim names it too, as in "changed from A to B"
 * @param ended the claim says that {@code value} no longer holds, and gives nothing in its place
 */
public record Claim(
        String memoryId,
        Span span,
        SlotKey slot,
        String value,
        @Nullable Span valueSpan,
        @Nullable String formerValue,
        boolean ended,
        @Nullable Dated time) {
    /** A plain statement of a value. */
    public Claim(
            String memoryId, Span span, SlotKey slot, String value, @Nullable Span valueSpan, @Nullable Dated time) {
        this(memoryId, span, slot, value, valueSpan, null, false, time);
    }

    /** A claim that is the whole of a memory. */
    public static Claim whole(Memory memory, SlotKey slot, String value) {
        return new Claim(memory.id(), Span.whole(memory.text()), slot, value, null, memory.time());
    }

    /** A claim's place nearly tells it apart, and is far quicker to hash than all of its parts. */
    @Override
    public int hashCode() {
        return 31 * memoryId.hashCode() + (valueSpan == null ? span : valueSpan).start();
    }

    public boolean sameValueAs(Claim other) {
        return ended == other.ended && Keys.fold(value).equals(Keys.fold(other.value));
    }
}
