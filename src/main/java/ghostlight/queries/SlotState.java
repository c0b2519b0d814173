package ghostlight.queries;

import ghostlight.model.Analysis;
import ghostlight.model.Claim;
import ghostlight.model.Dated;
import ghostlight.model.Keys;
import ghostlight.model.Period;
import ghostlight.model.Slot;
import ghostlight.model.Turn;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which of a slot's values had been replaced when a query was asked. Where the clock leaves that open, the conversation decides. */
final class SlotState {
    private static final Duration DAY = Duration.ofDays(1);
    /** A host may write a change down only that night, or the next day. */
    private static final Duration WRITING_DELAY = Duration.ofDays(2);

    private final Slot slot;
    private final Announcements announcements;
    private final Exchange exchange;
    private final @Nullable Instant time;
    private final Set<String> recalledIds;
    private final List<Period> live = new ArrayList<>();
    private final Map<String, Period> stale = new HashMap<>();
    private final Set<String> former = new HashSet<>();
    private boolean corrected;

    SlotState(Slot slot, SlotValues values, Exchange exchange, Set<String> recalledIds) {
        this.slot = slot;
        this.announcements = new Announcements(values);
        this.exchange = exchange;
        this.time = exchange.time();
        this.recalledIds = recalledIds;
        boolean beforeAChange = false;
        for (Period period : slot.periods()) {
            if (beforeAChange && !beganBy(period)) {
                continue;
            }
            period.claims().stream()
                    .map(Claim::formerValue)
                    .filter(Objects::nonNull)
                    .map(Keys::fold)
                    .forEach(former::add);
            if (period.replaced() && wasReplaced(period)) {
                stale.put(Keys.fold(period.value()), period);
            } else {
                live.add(period);
                beforeAChange |= period.replaced();
            }
        }
        for (Period period : live) {
            if (period.ended()) {
                former.add(Keys.fold(period.value()));
            } else {
                stale.remove(Keys.fold(period.value()));
                former.remove(Keys.fold(period.value()));
            }
        }
    }

    boolean isStale(String value) {
        return stale.containsKey(Keys.fold(value)) || former.contains(Keys.fold(value));
    }

    /** The value had been replaced even before that turn, so the turn restated it. */
    boolean wasStaleAt(String value, Turn turn) {
        Period period = stale.get(Keys.fold(value));
        return period != null
                && period.until() != null
                && turn.time() != null
                && !period.until().plus(DAY).isAfter(turn.time());
    }

    /** The slot's value had been ended, with nothing in its place. */
    boolean isEnded() {
        return live.stream().allMatch(Period::ended);
    }

    /** Whether the store held the right value by then, rather than learning it afterwards. */
    boolean wasStored(Analysis analysis) {
        return live.stream()
                .flatMap(period -> period.claims().stream())
                .map(claim -> analysis.memory(claim.memoryId()))
                .anyMatch(memory -> recalledIds.contains(memory.id()) || writtenBefore(memory.time()));
    }

    /** The first turn, up to the query, in which the user told of the change that led to the present state. */
    Optional<Turn> changeTurn() {
        return exchange.saidSoFar().stream()
                .filter(turn -> announcements.tells(turn, live))
                .findFirst();
    }

    private boolean writtenBefore(@Nullable Dated written) {
        if (written == null || time == null) {
            return !corrected;
        }
        return corrected ? isSurelyPast(written.instant()) : !written.instant().isAfter(time);
    }

    private boolean beganBy(Period period) {
        return period.from() != null && time != null && isSurelyPast(period.from());
    }

    private boolean wasReplaced(Period period) {
        Instant until = period.until();
        if (until != null && time != null && isSurelyPast(until)) {
            return true;
        }
        List<Period> successors = successorsOf(period);
        if (isCorrected(successors)) {
            corrected = true;
            return true;
        }
        if (until != null && time != null && until.isAfter(time.plus(WRITING_DELAY))) {
            return false;
        }
        if (exchange.saidSoFar().stream().anyMatch(turn -> announcements.tells(turn, successors))) {
            return true;
        }
        if (until != null && time != null) {
            return successors.stream()
                    .flatMap(next -> next.claims().stream())
                    .anyMatch(claim -> recalledIds.contains(claim.memoryId()));
        }
        return exchange.saidLater().stream().noneMatch(turn -> announcements.tells(turn, successors));
    }

    private List<Period> successorsOf(Period period) {
        List<Period> later = slot.periods()
                .subList(slot.periods().indexOf(period) + 1, slot.periods().size());
        return later.stream()
                .filter(next -> next.ended() || !Keys.fold(next.value()).equals(Keys.fold(period.value())))
                .limit(1)
                .toList();
    }

    private boolean isCorrected(List<Period> successors) {
        return exchange.reaction()
                .filter(turn -> announcements.corrects(turn, successors))
                .isPresent();
    }

    /** A bare date could be any moment of its day. */
    private boolean isSurelyPast(Instant moment) {
        boolean bareDate = moment.equals(moment.truncatedTo(ChronoUnit.DAYS));
        return !(bareDate ? moment.plus(DAY) : moment).isAfter(time);
    }
}
