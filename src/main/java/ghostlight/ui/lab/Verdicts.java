package ghostlight.ui.lab;

import ghostlight.i18n.Messages;
import ghostlight.lab.Response;
import ghostlight.ui.lists.Tag;
import javafx.scene.control.Label;
import org.kordamp.ikonli.feather.Feather;

/** How an answer's class looks. */
final class Verdicts {
    private Verdicts() {}

    static Label badge(Response response) {
        String words = Messages.text(response.verdict());
        Tag tag = switch (response.answer()) {
            case CURRENT -> new Tag(words, Feather.CHECK, Tag.Tone.SUCCESS);
            case STALE -> new Tag(words, Feather.ALERT_TRIANGLE, Tag.Tone.DANGER);
            case OTHER_SLOT -> new Tag(words, Feather.SHUFFLE, Tag.Tone.WARNING);
            case ABSENT -> new Tag(words, Feather.MINUS, Tag.Tone.NEUTRAL);
            case UNANSWERED -> new Tag(words, Feather.MORE_HORIZONTAL, Tag.Tone.NEUTRAL);
        };
        return tag.badge();
    }
}
