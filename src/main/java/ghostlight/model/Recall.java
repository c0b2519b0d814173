package ghostlight.model;

import org.jspecify.annotations.Nullable;

/**
 * Memory that the host put before the model.
 *
 * @param memoryId where the transcript names the memory
 * @param file where it names a file: the path as the host saw it
 * @param text what was recalled, as it read then; empty where only an id is given
 * @param automatic loaded at the start, rather than fetched for this turn
 */
public record Recall(@Nullable String memoryId, @Nullable String file, String text, boolean automatic) {
    /** The host looked, and found no memory. A turn without any recall does not say whether it looked. */
    public static final Recall NOTHING = new Recall(null, null, "", false);
}
