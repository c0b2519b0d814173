package ghostlight.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A person's ruling on slots and links, which overrules inference. It names memories, so it outlives a change of engine. */
public record Correction(
        Kind kind,
        List<String> memoryIds,
        @Nullable String slotId,
        @Nullable String name) {
    public enum Kind {
        LINK,
        UNLINK,
        MERGE,
        SPLIT,
        RENAME,
        MANY_VALUED
    }

    public Correction {
        memoryIds = List.copyOf(memoryIds);
    }

    /** {@code newer} replaces {@code older}. Any link the other way round is dropped, so this also reverses one. */
    public static Correction link(String newer, String older) {
        return new Correction(Kind.LINK, List.of(newer, older), null, null);
    }

    public static Correction unlink(String one, String other) {
        return new Correction(Kind.UNLINK, List.of(one, other), null, null);
    }

    /** The two slots are one, and their values replace each other in order of time. */
    public static Correction merge(Slot kept, Slot merged) {
        return new Correction(
                Kind.MERGE, List.of(kept.memoryIds().get(0), merged.memoryIds().get(0)), kept.id(), merged.id());
    }

    /** These memories leave the slot for a new one of that name. */
    public static Correction split(Slot slot, List<String> memoryIds, String name) {
        return new Correction(Kind.SPLIT, memoryIds, slot.id(), name);
    }

    public static Correction rename(Slot slot, String name) {
        return new Correction(Kind.RENAME, slot.memoryIds(), slot.id(), name);
    }

    public static Correction manyValued(Slot slot) {
        return new Correction(Kind.MANY_VALUED, slot.memoryIds(), slot.id(), null);
    }
}
