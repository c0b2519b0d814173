package ghostlight.model;

import java.util.List;

/**
 * Names the slot of a claim within its scope.
 *
 * @param key equal for claims about one attribute of one subject; made from content, such as {@code mara/home}
 * @param name for people, in the memory's language, such as "Mara · home"
 * @param cues words by which a question could ask for this slot without using its name, such as "live" and "住"
 */
public record SlotKey(String key, String name, List<String> cues) {
    /** In the key of a value that is known only by the words around it. */
    public static final String FIGURE = "figure/";

    public SlotKey {
        cues = List.copyOf(cues);
    }

    public SlotKey(String key, String name) {
        this(key, name, List.of());
    }
}
