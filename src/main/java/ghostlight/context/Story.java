package ghostlight.context;

import ghostlight.model.EvidencePack.Item;
import ghostlight.model.EvidencePack.Label;
import ghostlight.model.Memory;
import ghostlight.model.Query.View;
import ghostlight.queries.Questions;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Notes about one matter that no engine has linked, held together by the notes that tell of its changes.
 *
 * @param notes oldest first
 * @param changes those among them that tell of a change; at least one
 */
record Story(List<Memory> notes, List<Memory> changes) {
    /** The note of the time asked about comes first, and then its neighbours. */
    List<Item> items(Questions.Asked asked, @Nullable Instant day) {
        int wanted = wanted(asked, day);
        return IntStream.range(0, notes.size())
                .boxed()
                .sorted(Comparator.comparing(i -> Math.abs(i - wanted)))
                .map(i -> Quoting.itemOf(notes.get(i), labelOf(i, asked.view())))
                .toList();
    }

    Memory lastChange() {
        return changes.get(changes.size() - 1);
    }

    private int wanted(Questions.Asked asked, @Nullable Instant day) {
        if (asked.view() == View.TRANSITION) {
            return notes.indexOf(lastChange());
        }
        if (asked.view() != View.HISTORICAL) {
            return notes.size() - 1;
        }
        int end = day == null
                ? notes.indexOf(asked.earliest() ? changes.get(0) : lastChange())
                : changes.stream()
                        .filter(change ->
                                change.time() == null || change.time().instant().isAfter(day))
                        .map(notes::indexOf)
                        .findFirst()
                        .orElse(notes.size());
        return Math.max(0, end - 1);
    }

    private Label labelOf(int position, View view) {
        if (changes.contains(notes.get(position))) {
            return Label.TRANSITION;
        }
        int lastChange = notes.indexOf(lastChange());
        if (position > lastChange) {
            return Label.CURRENT;
        }
        return view == View.TRANSITION && position == lastChange - 1 ? Label.TRANSITION_LINKED : Label.HISTORICAL;
    }
}
