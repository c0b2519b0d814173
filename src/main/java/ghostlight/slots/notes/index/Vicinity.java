package ghostlight.slots.notes.index;

import ghostlight.model.Form;
import ghostlight.model.Memory;
import ghostlight.slots.notes.reading.Cue;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** The lines of a notebook that a new, changed or removed memory is likeliest to bear on. */
public final class Vicinity {
    private static final int MOST_ALIKE = 25;

    private Vicinity() {}

    /** Their ids, with those of the headings above them. */
    public static Set<String> of(Memory memory, Notebook notebook) {
        Entry changed = notebook.read(memory, -1);
        Set<String> stems = new HashSet<>(changed.wording().stems());
        stems.addAll(changed.parentStems());
        List<Entry> near = new ArrayList<>(notebook.topicOf(changed));
        notebook.parentOf(changed).ifPresent(near::add);
        for (Set<String> words : List.of(changed.wording().stems(), stems)) {
            for (Predicate<Entry> kind : List.<Predicate<Entry>>of(Entry::isStanding, entry -> !entry.isStanding())) {
                notebook.sentry().search(words, kind, MOST_ALIKE).forEach(hit -> near.add(hit.entry()));
            }
        }
        if (!changed.is(Form.RECORD)) {
            notebook.fileOf(changed).stream()
                    .filter(entry -> entry.wording().whole().has(Cue.STAMP))
                    .limit(MOST_ALIKE)
                    .forEach(near::add);
        }
        Set<String> ids = new HashSet<>();
        for (Entry entry : near) {
            ids.add(entry.id());
            notebook.parentOf(entry).ifPresent(parent -> ids.add(parent.id()));
        }
        return ids;
    }
}
