package ghostlight.ui.findings;

import ghostlight.model.Edit;
import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.model.Suggestion;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** A suggestion while a person puts it into their own words. */
final class Rewording {
    private final List<Edit> edits;
    private final List<Draft> drafts;
    private final List<StringProperty> texts;

    Rewording(List<Edit> edits) {
        this.edits = edits;
        drafts = edits.stream()
                .map(edit -> new Draft(
                        Objects.requireNonNullElse(edit.newText(), edit.target().text())))
                .toList();
        texts = drafts.stream()
                .<StringProperty>map(draft -> new SimpleStringProperty(draft.shown()))
                .toList();
    }

    List<Edit> edits() {
        return edits;
    }

    StringProperty text(int index) {
        return texts.get(index);
    }

    /** A memory whose words are left as they stand in the store is not touched. */
    Suggestion result() {
        List<Edit> changed = IntStream.range(0, edits.size())
                .mapToObj(i ->
                        edits.get(i).withText(drafts.get(i).restore(texts.get(i).get())))
                .filter(edit -> !Objects.equals(edit.oldText(), edit.newText()))
                .toList();
        if (changed.isEmpty()) {
            throw new GhostlightException(Message.of("ui.edit.unchanged"));
        }
        return Suggestion.of(changed);
    }
}
