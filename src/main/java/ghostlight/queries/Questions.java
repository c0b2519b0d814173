package ghostlight.queries;

import ghostlight.model.Analysis;
import ghostlight.model.Conversation;
import ghostlight.model.Query.View;
import ghostlight.model.Slot;
import ghostlight.model.Span;
import ghostlight.model.Turn;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a question that stands by itself, outside any conversation. */
public final class Questions {
    /**
     * What a question asks for.
     *
     * @param values the slot's values that it names, as in "before York"
     * @param earliest it asks for the first value, rather than the one before the last
     */
    public record Asked(View view, @Nullable Slot slot, List<String> values, boolean earliest) {
        public Asked {
            values = List.copyOf(values);
        }
    }

    private final Scopes scopes;

    public Questions(Analysis analysis) {
        scopes = new Scopes(analysis, List.of());
    }

    /** Bare keywords are read as a question too. */
    public synchronized Asked read(String question, String scope, Instant now) {
        Asking parsed = Asking.of(question);
        List<Span> whole = List.of(Span.whole(question));
        Asking asking = parsed.isQuery() ? parsed : new Asking(question, whole, whole);
        Turn turn = new Turn(1, Turn.Speaker.USER, question, now, List.of(), false);
        SlotIndex index = scopes.index(scope);
        SlotWords slot = new SlotChooser(index)
                .choose(new Exchange(new Conversation("", scope, "", List.of(turn)), 0, 0), asking)
                .orElse(null);
        View view = Views.of(asking, slot, now);
        boolean earliest = Wording.EARLIEST.occursIn(question);
        if (slot == null) {
            return new Asked(
                    view == View.NEUTRAL && Wording.FORMER.occursIn(question) ? View.HISTORICAL : view,
                    null,
                    List.of(),
                    earliest);
        }
        return new Asked(
                view,
                slot.slot(),
                index.valuesOf(slot).in(question).stream()
                        .map(SlotValues.Found::value)
                        .toList(),
                earliest);
    }

    /** Whether the text has a word of change, such as "moved" or "改为". */
    public static boolean tellsOfChange(String text) {
        return Wording.CHANGE.in(text).stream().anyMatch(word -> !Wording.NOW.is(word.of(text)));
    }
}
