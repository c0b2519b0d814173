package ghostlight.queries;

import ghostlight.model.Analysis;
import ghostlight.model.Conversation;
import ghostlight.model.Query.View;
import ghostlight.model.Slot;
import ghostlight.model.Span;
import ghostlight.model.Turn;
import java.time.Instant;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a question that stands by itself, outside any conversation. */
public final class Questions {
    /**
     * What a question asks for.
     *
     * @param values the slot's values that it names, as in "before York"
     * @param earliest it asks for the first value, rather than the one before the last
     * @param asides the words that only ask, or say which time is meant
     * @param names the capitalised words after its first
     */
    public record Asked(
            View view,
            @Nullable Slot slot,
            List<String> values,
            boolean earliest,
            List<Span> asides,
            List<String> names) {
        public Asked {
            asides = List.copyOf(asides);
            names = List.copyOf(names);
            values = List.copyOf(values);
        }
    }

    private static final Pattern NAME = Pattern.compile("(?<= )\\p{Lu}\\p{Ll}{1,30}+");

    private final Scopes scopes;

    public Questions(Analysis analysis) {
        scopes = new Scopes(analysis, List.of(), new Lexicon());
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
        if (view == View.NEUTRAL && Wording.FORMER.occursIn(question)) {
            view = View.HISTORICAL;
        } else if (view != View.HISTORICAL && ChangeQuestions.namesOne(question)) {
            // In a conversation this could be a request, but nobody asks a memory to change a thing.
            view = View.TRANSITION;
        }
        return new Asked(
                view,
                slot == null ? null : slot.slot(),
                slot == null
                        ? List.of()
                        : index.valuesOf(slot).in(question).stream()
                                .map(SlotValues.Found::value)
                                .toList(),
                Wording.EARLIEST.occursIn(question),
                asidesOf(question),
                NAME.matcher(question).results().map(MatchResult::group).toList());
    }

    private static List<Span> asidesOf(String question) {
        List<Sign> topics = Sign.topicsIn(question).stream()
                .filter(sign -> sign.strength() != Sign.Strength.LOOSE)
                .toList();
        return Stream.of(
                        Wording.NOW,
                        Wording.PAST,
                        Wording.FORMER,
                        Wording.CHANGING,
                        Wording.LEAVING,
                        Wording.ARRIVING,
                        Wording.OCCASION,
                        Wording.HOW_IT_CHANGED,
                        Wording.EARLIEST,
                        Wording.REQUEST,
                        Wording.QUESTION_WORD,
                        Wording.ASIDE)
                .flatMap(wording -> wording.in(question).stream())
                .filter(span -> topics.stream().noneMatch(topic -> topic.span().overlaps(span)))
                .toList();
    }
}
