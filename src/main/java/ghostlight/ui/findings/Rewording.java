package ghostlight.ui.findings;

import ghostlight.language.Redactions;
import ghostlight.model.Edit;
import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.model.Suggestion;
import ghostlight.ui.shared.Draft;
import java.util.List;
import java.util.Objects;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** A suggestion while a person puts it into their own words. */
final class Rewording {
    /** One memory's new text, and whether it is to be retired instead. */
    record Field(Edit edit, String before, Draft draft, StringProperty text, BooleanProperty retire) {
        Edit result() {
            return edit.withText(retire.get() ? "" : draft.restore(text.get()));
        }
    }

    private final List<Field> fields;

    /** Someone who edits a lone retirement wants to reword it; among several, each stays as proposed until they change it. */
    Rewording(List<Edit> edits, boolean proposed, Redactions secrets) {
        fields = edits.stream()
                .map(edit -> {
                    Draft draft = new Draft(
                            Objects.requireNonNullElse(
                                    edit.newText(), edit.target().text()),
                            text -> secrets.textOf(edit.target(), text));
                    return new Field(
                            edit,
                            secrets.textOf(edit.target()),
                            draft,
                            new SimpleStringProperty(draft.shown()),
                            new SimpleBooleanProperty(proposed && edits.size() > 1 && edit.retires()));
                })
                .toList();
    }

    List<Field> fields() {
        return fields;
    }

    /** A memory whose words are left as they stand in the store is not touched. */
    Suggestion result() {
        List<Edit> changed = fields.stream()
                .map(Field::result)
                .filter(edit -> !Objects.equals(edit.oldText(), edit.newText()))
                .toList();
        if (changed.isEmpty()) {
            throw new GhostlightException(Message.of("ui.edit.unchanged"));
        }
        return Suggestion.of(changed);
    }
}
