package ghostlight.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What gives a memory its subject.
 *
 * @param trail the front matter's name, headings and parent items above it, outermost first, without markup
 * @param columns the header cells, for a table row
 * @param parent the id of the heading or list item directly above it
 * @param topic the topic file that it belongs to or, for an index line, points at; one fact is often copied within a topic
 */
public record Context(
        List<String> trail,
        List<String> columns,
        @Nullable String parent,
        @Nullable String topic) {
    public static final Context NONE = new Context(List.of(), List.of(), null, null);

    public Context {
        trail = List.copyOf(trail);
        columns = List.copyOf(columns);
    }
}
