package ghostlight.ui.queries;

import ghostlight.drawing.Words;
import ghostlight.i18n.Messages;
import ghostlight.model.Mention;
import ghostlight.model.Query;
import ghostlight.model.Slot;
import ghostlight.ui.lists.Summary;
import ghostlight.ui.shared.Names;
import ghostlight.ui.shared.Tag;
import ghostlight.ui.shared.Tag.Tone;
import org.kordamp.ikonli.feather.Feather;

/** What the screen says about a query. */
final class QueryWords {
    private QueryWords() {}

    static Summary summaryOf(Exchange exchange) {
        Query query = exchange.query();
        Slot slot = exchange.slot();
        String day = Names.day(query.time());
        String text = Words.line(exchange.masked(query.text()));
        if (slot == null) {
            return new Summary(text, day, null);
        }
        boolean nearMiss =
                query.answer() != Query.Answer.STALE && !exchange.findings().isEmpty();
        Tag tag = nearMiss ? Tag.of("picture.tick.staleMention", Feather.ALERT_CIRCLE, Tone.WARNING) : answerOf(query);
        return new Summary(text, day + " · " + Words.line(slot.name()), tag);
    }

    static Tag answerOf(Query query) {
        return switch (query.answer()) {
            case CURRENT ->
                Tag.of(
                        query.view() == Query.View.CURRENT ? "screen.answer.current" : "screen.answer.asAsked",
                        Feather.CHECK,
                        Tone.SUCCESS);
            case STALE -> Tag.of("picture.tick.staleAnswer", Feather.ALERT_TRIANGLE, Tone.DANGER);
            case OTHER_SLOT -> Tag.of("screen.answer.otherSlot", Feather.SHUFFLE, Tone.WARNING);
            case ABSENT -> Tag.of("screen.answer.absent", Feather.MINUS, Tone.NEUTRAL);
            case UNANSWERED -> Tag.of("screen.answer.unanswered", Feather.MORE_HORIZONTAL, Tone.NEUTRAL);
        };
    }

    static String of(Query.View view) {
        return Messages.text(
                switch (view) {
                    case CURRENT -> "screen.view.current";
                    case HISTORICAL -> "screen.view.historical";
                    case TRANSITION -> "screen.view.transition";
                    case NEUTRAL -> "screen.view.neutral";
                });
    }

    /** Which value it is, and how far from the query. */
    static String of(Mention mention, String value) {
        String what = Messages.text(mention.stale() ? "screen.mention.old" : "screen.mention.current", value);
        String history = mention.markedAsHistory() ? " · " + Messages.text("screen.mention.asHistory") : "";
        return what + " · " + distanceOf(mention) + history;
    }

    private static String distanceOf(Mention mention) {
        if (mention.distance() < 0) {
            return Messages.text("screen.mention.inAnswer");
        }
        if (mention.distance() > 0) {
            return Messages.text("screen.mention.before", mention.distance());
        }
        return Messages.text(mention.recalled() ? "screen.mention.recalled" : "screen.mention.inQuery");
    }
}
