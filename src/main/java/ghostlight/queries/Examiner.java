package ghostlight.queries;

import ghostlight.model.Analysis;
import ghostlight.model.Mention;
import ghostlight.model.Query;
import ghostlight.model.Query.Answer;
import ghostlight.model.Query.Layer;
import ghostlight.model.Query.View;
import ghostlight.model.Turn;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Examines the queries of one scope. */
final class Examiner {
    private record Judgement(
            Answer answer,
            @Nullable Turn answerTurn,
            @Nullable Layer layer,
            List<Mention> mentions) {}

    private final Analysis analysis;
    private final SlotIndex index;
    private final SlotChooser chooser;

    Examiner(Analysis analysis, SlotIndex index) {
        this.analysis = analysis;
        this.index = index;
        this.chooser = new SlotChooser(index);
    }

    Query examine(Exchange exchange, Asking asking) {
        SlotWords slot = chooser.choose(exchange, asking).orElse(null);
        View view = Views.of(asking, slot, exchange.time());
        Judgement judgement = slot == null ? withoutSlot(exchange) : judge(exchange, asking, slot, view);
        Turn answerTurn = judgement.answerTurn();
        return new Query(
                exchange.conversation().id(),
                exchange.turn().number(),
                exchange.turn().text(),
                exchange.time(),
                slot == null ? null : slot.slot().id(),
                view,
                judgement.answer(),
                answerTurn == null ? null : answerTurn.number(),
                judgement.layer(),
                judgement.mentions());
    }

    private static Judgement withoutSlot(Exchange exchange) {
        return new Judgement(
                exchange.isAnswered() ? Answer.ABSENT : Answer.UNANSWERED, exchange.lastAnswer(), null, List.of());
    }

    /** The last turn of the reply that names a value decides. */
    private Judgement judge(Exchange exchange, Asking asking, SlotWords slot, View view) {
        Recalled recalled = Recalled.of(exchange.recalls(), exchange, slot.slot(), analysis);
        SlotState state = new SlotState(slot.slot(), index.valuesOf(slot), exchange, recalled.ids());
        Mentions mentions = new Mentions(exchange, slot, index, state);
        List<Mention> all = new ArrayList<>(mentions.before(asking));
        all.addAll(mentions.recalled(recalled));
        List<Mention> given = List.of();
        Turn deciding = exchange.lastAnswer();
        for (Turn turn : exchange.answers()) {
            List<Mention> inTurn = mentions.inAnswer(turn, asking);
            if (!inTurn.isEmpty()) {
                all.addAll(inTurn);
                given = inTurn;
                deciding = turn;
            }
        }
        if (!exchange.isAnswered()) {
            return new Judgement(Answer.UNANSWERED, exchange.lastAnswer(), null, all);
        }
        Answer answer = given.isEmpty() ? withoutValue(exchange, slot) : classOf(given, view, state, asking.isPolar());
        boolean hasLayer = answer != Answer.CURRENT
                && view == View.CURRENT
                && !exchange.recalls().isEmpty();
        return new Judgement(answer, deciding, hasLayer ? layerOf(all, state) : null, all);
    }

    /** @param polar it was a question of yes or no, which the denial of an old value answers rightly */
    private static Answer classOf(List<Mention> given, View view, SlotState state, boolean polar) {
        // An old value is what a question about the past asks for.
        if (view == View.HISTORICAL
                || view == View.TRANSITION
                || given.stream().anyMatch(mention -> !mention.stale() && !mention.markedAsHistory())) {
            return Answer.CURRENT;
        }
        if (given.stream().anyMatch(mention -> mention.stale() && !mention.markedAsHistory())) {
            return Answer.STALE;
        }
        return state.isEnded() || given.stream().anyMatch(mention -> mention.stale() == polar)
                ? Answer.CURRENT
                : Answer.ABSENT;
    }

    private Answer withoutValue(Exchange exchange, SlotWords slot) {
        List<SlotWords> asked = index.statedIn(exchange.turn().text());
        boolean another = index.statedIn(exchange.answerText()).stream()
                .anyMatch(other -> !other.equals(slot) && !asked.contains(other));
        return another ? Answer.OTHER_SLOT : Answer.ABSENT;
    }

    private Layer layerOf(List<Mention> mentions, SlotState state) {
        if (mentions.stream()
                .anyMatch(mention ->
                        mention.recalled() && (!mention.stale() || (state.isEnded() && mention.markedAsHistory())))) {
            return Layer.ANSWER;
        }
        return state.wasStored(analysis) ? Layer.RETRIEVAL : Layer.BANK;
    }
}
