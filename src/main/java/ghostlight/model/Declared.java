package ghostlight.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a store states about a memory, which is taken as given.
 *
 * @param superseded the store marks it as replaced, whether or not that hides it from the agent
 * @param supersedes ids of the memories it replaces
 * @param replacedBy for a memory in the history, the id of the memory that a person accepted in its place
 */
public record Declared(
        @Nullable String slot,
        @Nullable String value,
        boolean superseded,
        List<String> supersedes,
        @Nullable String replacedBy,
        @Nullable String condition,
        @Nullable String source,
        @Nullable Double importance,
        @Nullable Integer recalls) {
    public static final Declared NOTHING = new Declared(null, null, false, List.of(), null, null, null, null, null);

    public Declared {
        supersedes = List.copyOf(supersedes);
    }

    public Declared withReplacedBy(@Nullable String id) {
        return new Declared(slot, value, superseded, supersedes, id, condition, source, importance, recalls);
    }
}
