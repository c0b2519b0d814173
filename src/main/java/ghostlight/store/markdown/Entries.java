package ghostlight.store.markdown;

import ghostlight.model.Context;
import ghostlight.model.Dated;
import ghostlight.model.Declared;
import ghostlight.model.Form;
import ghostlight.model.Memory;
import ghostlight.model.Place;
import ghostlight.model.Span;
import ghostlight.model.Standing;
import ghostlight.store.MemoryIds;
import ghostlight.text.FullDates;
import ghostlight.text.Lines;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Completes a file's drafts with their ids and with what the file as a whole says about them. */
final class Entries {
    private final String file;
    private final Lines lines;
    private final String scope;
    private final Standing standing;
    private final boolean index;
    private final @Nullable String topic;
    private final @Nullable Dated fileTime;

    Entries(String file, Lines lines, FrontMatter frontMatter, Layout layout) {
        this.file = file;
        this.lines = lines;
        this.scope = layout.scope(file);
        this.standing = layout.standing(file);
        this.index = layout.isIndex(file);
        this.topic =
                !index && (layout == Layout.CLAUDE_CODE || frontMatter.name().isPresent()) ? file : null;
        this.fileTime = frontMatter
                .stamp()
                .flatMap(field -> FullDates.instant(field.text()))
                .map(time -> new Dated(time, Dated.Basis.RECORD))
                .or(() -> FullDates.last(file).map(date -> Dated.day(date.day(), Dated.Basis.FILE_NAME)))
                .orElse(null);
    }

    List<Entry> of(List<Draft> drafts) {
        List<String> ids = MemoryIds.of(
                file,
                drafts.stream().map(Draft::text).toList(),
                drafts.stream().map(Draft::trail).toList());
        Map<Integer, Integer> lastChild = new HashMap<>();
        List<Entry> entries = new ArrayList<>();
        for (int i = 0; i < drafts.size(); i++) {
            Draft draft = drafts.get(i);
            Annotations annotations = draft.annotations();
            Declared declared = annotations.declared();
            // The host puts a replacement right after the entry that it supersedes.
            Integer previous = lastChild.put(draft.parent(), i);
            if (previous != null
                    && annotations.hasStatus()
                    && drafts.get(previous).annotations().declared().superseded()) {
                declared = superseding(declared, ids.get(previous));
            }
            Memory memory = memory(
                    draft, ids.get(i), draft.parent() == Block.NO_PARENT ? null : ids.get(draft.parent()), declared);
            entries.add(
                    new Entry(memory, draft.block(), annotations.words(), annotations.start(), annotations.stamps()));
        }
        return entries;
    }

    private Memory memory(Draft draft, String id, @Nullable String parent, Declared declared) {
        Block block = draft.block();
        List<String> linked = index && block.form() == Form.ITEM ? Markup.linkedFiles(draft.text()) : List.of();
        Context context = new Context(draft.trail(), block.columns(), parent, linked.isEmpty() ? topic : linked.get(0));
        Place place = lines.place(
                file,
                block.form() == Form.CODE
                        ? block.content()
                        : new Span(block.source().start(), block.content().end()));
        return new Memory(
                id,
                draft.text(),
                scope,
                linked.isEmpty() ? block.form() : Form.INDEX_LINE,
                standing,
                place,
                context,
                time(draft),
                declared);
    }

    private @Nullable Dated time(Draft draft) {
        if (draft.annotations().time() != null) {
            return draft.annotations().time();
        }
        return draft.headingTime() != null ? draft.headingTime() : fileTime;
    }

    private static Declared superseding(Declared declared, String id) {
        return new Declared(
                null,
                null,
                declared.superseded(),
                List.of(id),
                null,
                null,
                declared.source(),
                declared.importance(),
                declared.recalls());
    }
}
