package ghostlight.ui.lists;

import ghostlight.i18n.Messages;
import ghostlight.model.Check;
import ghostlight.model.Memory;
import ghostlight.model.Upkeep;
import ghostlight.ui.shared.Tag;
import org.kordamp.ikonli.feather.Feather;

/** What the screens say about the reconsolidation log. */
public final class CheckWords {
    private CheckWords() {}

    /** When and by what the memory was last confirmed, and how often it is recalled. */
    public static String upkeepOf(Memory memory, Upkeep upkeep) {
        String confirmed = upkeep.lastConfirmation(memory)
                .map(check -> Messages.text("screen.check.confirmed", check.time(), sourceOf(check)))
                .orElseGet(() -> Messages.text("screen.check.never"));
        int recalls = upkeep.recalls(memory);
        return recalls == 0 ? confirmed : confirmed + " · " + Messages.text("screen.check.recalls", recalls);
    }

    public static Tag verdictOf(Check check) {
        return switch (check.verdict()) {
            case STILL_VALID -> Tag.of("ui.decide.stillTrue", Feather.CHECK, Tag.Tone.SUCCESS);
            case NEEDS_UPDATE -> Tag.of("screen.verdict.needsUpdate", Feather.EDIT_3, Tag.Tone.WARNING);
            case OUTDATED -> Tag.of("ui.decide.outdated", Feather.X, Tag.Tone.DANGER);
            case GENERALIZED -> Tag.of("screen.verdict.generalized", Feather.LAYERS, Tag.Tone.SUCCESS);
        };
    }

    public static String sourceOf(Check check) {
        return Messages.text(
                switch (check.source()) {
                    case RECALL -> "screen.checker.recall";
                    case AGENT -> "screen.checker.agent";
                    case PERSON -> "screen.checker.person";
                    case SPOT_CHECK -> "screen.checker.spotCheck";
                    case PIN -> "screen.checker.pin";
                });
    }
}
