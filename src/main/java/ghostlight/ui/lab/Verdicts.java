package ghostlight.ui.lab;

import ghostlight.i18n.Messages;
import ghostlight.lab.Run;
import ghostlight.model.Query.Answer;
import ghostlight.model.Span;
import ghostlight.ui.diff.MarkedText;
import ghostlight.ui.shared.Tag;
import java.util.List;
import javafx.scene.control.Label;
import org.kordamp.ikonli.feather.Feather;

/** How an answer's class looks. */
final class Verdicts {
    private Verdicts() {}

    /** The answer, with the value that decided its class marked. */
    static MarkedText answer(Run.Answered one, int room) {
        String text = one.response().text();
        Answer answer = one.response().answer();
        List<Span> value = answer == Answer.CURRENT || answer == Answer.STALE
                ? one.trial().key().valueIn(text).stream().toList()
                : List.of();
        return new MarkedText(text, value, answer == Answer.CURRENT ? "fresh" : "stale", room);
    }

    static Label badge(Run.Answered one) {
        String words = Messages.text(one.verdict());
        Tag tag = switch (one.response().answer()) {
            case CURRENT -> new Tag(words, Feather.CHECK, Tag.Tone.SUCCESS);
            case STALE -> new Tag(words, Feather.ALERT_TRIANGLE, Tag.Tone.DANGER);
            case OTHER_SLOT -> new Tag(words, Feather.SHUFFLE, Tag.Tone.WARNING);
            case ABSENT -> new Tag(words, Feather.MINUS, Tag.Tone.NEUTRAL);
            case UNANSWERED -> new Tag(words, Feather.MORE_HORIZONTAL, Tag.Tone.NEUTRAL);
        };
        return tag.badge();
    }
}
