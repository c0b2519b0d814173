package ghostlight.queries;

import ghostlight.language.Occurrences;
import ghostlight.language.Secrets;
import ghostlight.model.Analysis;
import ghostlight.model.Check;
import ghostlight.model.Claim;
import ghostlight.model.Excerpts;
import ghostlight.model.Keys;
import ghostlight.model.Memory;
import ghostlight.model.Query;
import ghostlight.model.Relation;
import ghostlight.model.Slot;
import ghostlight.model.Span;
import ghostlight.model.Standing;
import ghostlight.model.Suggestion.Verdict;
import ghostlight.model.Turn;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The context of a recall: the user's turn, the tool results in its reply, the user's reaction, and what else was recalled. */
final class Moment {
    private static final int LONGEST_CONTEXT = 200;

    private final Analysis analysis;
    private final Exchange exchange;
    private final SlotIndex index;
    private final Instant time;
    private final List<SaidValue> saidValues = new ArrayList<>();

    Moment(Analysis analysis, Exchange exchange, SlotIndex index, Instant time) {
        this.analysis = analysis;
        this.exchange = exchange;
        this.index = index;
        this.time = time;
        saidValues.addAll(SaidValues.in(exchange, index, SaidValue.Source.USER));
        saidValues.addAll(SaidValues.in(exchange, index, SaidValue.Source.TOOL));
        exchange.reaction()
                .ifPresent(turn -> saidValues.addAll(SaidValues.in(exchange.at(turn), index, SaidValue.Source.USER)));
    }

    /** A memory that holds several facts gets the verdict of the one that fails. */
    List<Check> check(List<Memory> inPrompt, List<Memory> fetched) {
        return inPrompt.stream()
                .flatMap(memory -> analysis.slotsOf(memory.id()).stream()
                        .flatMap(slot -> slot.claims().stream()
                                .filter(claim -> claim.memoryId().equals(memory.id()) && !claim.ended())
                                .flatMap(claim -> check(memory, slot, claim, fetched).stream()))
                        .min(Comparator.comparing(Check::confirms))
                        .stream())
                .toList();
    }

    private Optional<Check> check(Memory memory, Slot slot, Claim claim, List<Memory> fetched) {
        return saidValues.stream()
                .filter(told -> told.slot().id().equals(slot.id()))
                .reduce((first, second) -> second)
                .flatMap(told -> byWhatWasTold(memory, claim, told))
                .or(() -> byReaction(memory, slot, claim))
                .or(() -> fetched.contains(memory) ? byItsSuccessor(memory, slot, claim, fetched) : Optional.empty());
    }

    private Optional<Check> byWhatWasTold(Memory memory, Claim claim, SaidValue told) {
        if (told.gives(claim.value())) {
            // A tool that prints the memory's own words has only read the store.
            boolean echo = told.source() == SaidValue.Source.TOOL
                    && Keys.fold(told.words()).contains(Keys.fold(claim.span().of(memory.text())));
            return echo ? Optional.empty() : Optional.of(check(memory, Verdict.STILL_VALID, told.words(), null));
        }
        if (told.slot().periods().stream().filter(period -> !period.replaced()).count() > 1) {
            return Optional.empty();
        }
        Optional<Span> place = Optional.ofNullable(claim.valueSpan())
                .or(() ->
                        Occurrences.find(memory.text(), claim.value()).stream().findFirst());
        if (place.isEmpty() || claim.formerValue() != null || memory.standing() == Standing.DIARY) {
            return Optional.of(check(memory, Verdict.OUTDATED, told.words(), null));
        }
        return Optional.of(
                check(memory, Verdict.NEEDS_UPDATE, told.words(), place.get().replaceIn(memory.text(), told.value())));
    }

    /** "That's right" and "that's wrong" rule on the value that the answer gave. "Thanks" does not. */
    private Optional<Check> byReaction(Memory memory, Slot slot, Claim claim) {
        String reaction = exchange.reaction().map(Turn::text).orElse("");
        boolean objects = Wording.OBJECTION.starts(reaction);
        if (!objects && !Wording.AGREEMENT.starts(Asking.withoutOpeners(reaction))) {
            return Optional.empty();
        }
        return new SlotChooser(index)
                .choose(exchange)
                .filter(asked -> asked.slot().id().equals(slot.id())
                        && Views.of(Asking.of(exchange.turn().text()), asked, time) == Query.View.CURRENT)
                .filter(asked -> index.valuesOf(asked).in(exchange.answerText()).stream()
                        .anyMatch(found -> !found.labelled() && found.is(claim.value())))
                .map(asked -> check(memory, objects ? Verdict.OUTDATED : Verdict.STILL_VALID, reaction, null));
    }

    private Optional<Check> byItsSuccessor(Memory memory, Slot slot, Claim claim, List<Memory> fetched) {
        return slot.links().stream()
                .filter(link ->
                        link.relation() == Relation.SUPERSEDES && link.older().equals(claim))
                .map(link -> analysis.memory(link.newer().memoryId()))
                .filter(fetched::contains)
                .findFirst()
                .map(newer -> check(memory, Verdict.OUTDATED, newer.text(), null));
    }

    private Check check(Memory memory, Verdict verdict, String context, @Nullable String newText) {
        return Check.of(
                memory,
                time,
                verdict,
                Check.Source.RECALL,
                Excerpts.shorten(Secrets.mask(context), LONGEST_CONTEXT),
                newText);
    }
}
