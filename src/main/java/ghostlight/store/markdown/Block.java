package ghostlight.store.markdown;

import ghostlight.model.Form;
import ghostlight.model.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The shape of one memory in its file. Spans refer to {@link Lines#text()}.
 *
 * @param content its words, with any annotations
 * @param source the same with its list marker, heading marks, fences or key
 * @param parent the index of the heading, item or lead-in line that it stands under; -1 if none
 * @param nested for a list item, what stands under it
 */
record Block(
        Form form,
        Span content,
        Span source,
        int parent,
        List<String> columns,
        @Nullable Span nested) {
    static final int NO_PARENT = -1;

    Block(Form form, Span content, Span source, int parent) {
        this(form, content, source, parent, List.of(), null);
    }
}
