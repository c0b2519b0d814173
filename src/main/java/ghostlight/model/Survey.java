package ghostlight.model;

import java.util.List;
import java.util.Map;

/**
 * What a store knows beyond its memories' words.
 *
 * @param loads one for each file or block that the host puts in every prompt
 * @param unloaded by memory id, why the host never reads it: it is past a limit, or missing from the index
 * @param recalls by memory id, how often the host's own log says that it was recalled
 * @param indexEntries by topic, the edit that would name it in the index, for topics that are missing there
 */
public record Survey(
        List<Load> loads,
        Map<String, Message> unloaded,
        List<DeadReference> deadReferences,
        Map<String, Integer> recalls,
        Map<String, Edit> indexEntries) {
    public static final Survey NOTHING = new Survey(List.of(), Map.of(), List.of(), Map.of(), Map.of());

    /** How many of a file's characters reach the prompt; {@code limit} words the host's rule. */
    public record Load(String file, int size, int loaded, Message limit) {}

    /** A link or path in a memory's text, to a file of the store that is not there. */
    public record DeadReference(String memoryId, Span span, String target) {}
}
