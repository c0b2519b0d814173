package ghostlight.model;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The memories that answer a question, each labelled with its role.
 *
 * @param items best first
 * @param settled the answer with every conflict already settled, a statement a line
 */
public record EvidencePack(String question, Query.View view, List<Item> items, List<Message> settled) {
    public enum Label {
        CURRENT,
        HISTORICAL,
        /** Tells of a change, naming the old value. */
        TRANSITION,
        /** For a question about a change: the record that the change replaced. */
        TRANSITION_LINKED
    }

    public record Item(Memory memory, Label label, @Nullable Instant time, String source) {}

    public EvidencePack {
        items = List.copyOf(items);
        settled = List.copyOf(settled);
    }
}
