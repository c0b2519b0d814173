package ghostlight.queries;

import ghostlight.model.Claim;
import ghostlight.model.Memory;
import ghostlight.model.Mention;
import ghostlight.model.Span;
import ghostlight.model.Turn;
import ghostlight.queries.SlotValues.Found;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Collects the mentions of a slot's values before a query, in what was recalled for it, and in its answer. */
final class Mentions {
    private final Exchange exchange;
    private final SlotWords slot;
    private final SlotIndex index;
    private final SlotValues values;
    private final SlotState state;

    Mentions(Exchange exchange, SlotWords slot, SlotIndex index, SlotState state) {
        this.exchange = exchange;
        this.slot = slot;
        this.index = index;
        this.values = index.valuesOf(slot);
        this.state = state;
    }

    /** In the turns before the query, and in what the query's own turn states besides asking. */
    List<Mention> before(Asking asking) {
        Optional<Turn> change = state.changeTurn();
        List<Mention> mentions = new ArrayList<>();
        for (Turn turn : Stream.concat(exchange.before().stream(), Stream.of(exchange.turn()))
                .toList()) {
            for (Found found : values.in(turn.text())) {
                boolean asked = turn.equals(exchange.turn()) && asking.covers(found.span());
                boolean ofTheChange = state.isStale(found.value())
                        && change.isPresent()
                        && belongsToChange(turn, found, change.get());
                if (!asked && !ofTheChange && isAboutTheSlot(turn.text(), found)) {
                    mentions.add(spoken(turn, found));
                }
            }
        }
        return mentions;
    }

    /** An old value is not restated by the turn that replaced it, by the reply that confirms this, or while it still held. */
    private boolean belongsToChange(Turn turn, Found found, Turn change) {
        if (turn.number() < change.number()) {
            return !state.wasStaleAt(found.value(), turn);
        }
        return turn.number() == change.number()
                || (turn.number() == change.number() + 1
                        && (found.labelled()
                                || values.in(turn.text()).stream().anyMatch(other -> !state.isStale(other.value()))));
    }

    List<Mention> recalled(Recalled recalled) {
        Set<Mention> mentions = new LinkedHashSet<>();
        for (Memory memory : recalled.memories()) {
            List<Found> written = values.in(memory.text());
            for (Claim claim : slot.slot().claims()) {
                if (claim.memoryId().equals(memory.id())) {
                    List<Found> same = written.stream()
                            .filter(found -> found.is(claim.value()))
                            .toList();
                    boolean labelled =
                            claim.ended() || (!same.isEmpty() && same.stream().allMatch(Found::labelled));
                    mentions.add(recalled(claim.value(), memory.id(), labelled));
                    if (claim.formerValue() != null) {
                        mentions.add(recalled(claim.formerValue(), memory.id(), true));
                    }
                }
            }
        }
        for (String line : recalled.otherLines()) {
            values.in(line).stream()
                    .filter(found -> fitOf(line, found).namesAttribute() && isAboutTheSlot(line, found))
                    .forEach(found -> mentions.add(recalled(found.value(), null, found.labelled())));
        }
        return List.copyOf(mentions);
    }

    /** An answer is about the slot because its question was, so even "12" counts there. */
    List<Mention> inAnswer(Turn answer, Asking asking) {
        String text = answer.text();
        List<Found> asked = values.in(asking.message()).stream()
                .filter(found -> asking.covers(found.span()))
                .toList();
        boolean offered = asking.isPolar() || asked.size() > 1;
        List<Mention> given = values.in(text).stream()
                .filter(found -> !isSupposed(text, found) && !belongsElsewhere(text, found))
                .filter(found -> !found.lowerCased() || fitOf(text, found).namesSlot())
                // To repeat the "Leeds" of "Find me a flight to Leeds" is not to take it from memory.
                .filter(found ->
                        offered || asked.stream().noneMatch(one -> one.value().equals(found.value())))
                .map(found -> spoken(answer, found))
                .toList();
        return given.isEmpty() && asking.isPolar() && asked.size() == 1 ? byYesOrNo(answer, asked.get(0)) : given;
    }

    /** "Yes" gives the value that was asked about, and "no" puts it in the past. */
    private List<Mention> byYesOrNo(Turn answer, Found asked) {
        Optional<Span> no = Wording.NO.atStartOf(answer.text());
        return no.or(() -> Wording.YES.atStartOf(answer.text())).stream()
                .map(word -> spoken(
                        answer, new Found(asked.value(), word, word, false, false, no.isPresent() || asked.labelled())))
                .toList();
    }

    /** "Tell me if you move to Leeds" gives no answer. */
    private static boolean isSupposed(String text, Found found) {
        String before = text.substring(found.clause().start(), found.span().start());
        return Wording.SUPPOSING.occursIn(before.substring(before.lastIndexOf(',') + 1));
    }

    private boolean isAboutTheSlot(String text, Found found) {
        return (found.distinctive() || fitOf(text, found).namesSlot()) && !belongsElsewhere(text, found);
    }

    /** "My sister lives in Leeds" and "staging runs on 8080" give the same value to something else. */
    private boolean belongsElsewhere(String text, Found found) {
        String clause = found.clause().of(text);
        Question statement = Question.of(clause);
        Fit own = index.fit(statement, slot);
        if (own.namesAttribute() && own.isAboutAnother()) {
            return true;
        }
        return index.statedIn(found.span().of(text)).stream()
                .map(other -> index.fit(statement, other))
                .anyMatch(other -> other.namesSlot() && other.score() > own.score() + 1);
    }

    private Fit fitOf(String text, Found found) {
        return index.fit(Question.of(found.clause().of(text)), slot);
    }

    private Mention spoken(Turn turn, Found found) {
        int distance = exchange.turn().number() - turn.number();
        return new Mention(
                exchange.conversation().id(),
                turn.number(),
                found.value(),
                found.span(),
                null,
                state.isStale(found.value()),
                found.labelled(),
                distance);
    }

    private Mention recalled(String value, @Nullable String memoryId, boolean labelled) {
        return new Mention(
                exchange.conversation().id(),
                exchange.turn().number(),
                value,
                null,
                memoryId,
                state.isStale(value),
                labelled,
                0);
    }
}
