package ghostlight.writeback.files;

import ghostlight.model.Span;
import ghostlight.writeback.history.FileChange;
import ghostlight.writeback.history.Hunk;
import ghostlight.writeback.history.Parts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A file's text, with changes that wait to be made in it. An apply makes them all, which leaves their opposites
 * waiting; an undo makes some of those, and the rest keep their places.
 */
record Draft(String text, List<Pending> pending) {
    /** Would put {@code replacement} in the place of {@code span}, on behalf of those memories. */
    record Pending(List<String> memoryIds, Span span, String replacement) {
        boolean servesAny(Set<String> ids) {
            return memoryIds.stream().anyMatch(ids::contains);
        }
    }

    Draft {
        // The sort is stable, so changes at one point keep their order.
        pending = pending.stream()
                .sorted(Comparator.comparingInt(
                                (Pending change) -> change.span().start())
                        .thenComparingInt(change -> change.span().end()))
                .toList();
    }

    /** Makes every change, and leaves waiting what would take each back. */
    Draft makeAll() {
        return make(change -> true, true);
    }

    /** Makes the changes of those memories. */
    Draft make(Set<String> memoryIds) {
        return make(change -> change.servesAny(memoryIds), false);
    }

    /** Has other changes wait in place of those memories' own. */
    Draft replacing(Set<String> memoryIds, List<Pending> others) {
        return new Draft(
                text,
                Stream.concat(pending.stream().filter(change -> !change.servesAny(memoryIds)), others.stream())
                        .toList());
    }

    Draft changing(Set<String> memoryIds, UnaryOperator<Pending> how) {
        return new Draft(
                text,
                pending.stream()
                        .map(change -> change.servesAny(memoryIds) ? how.apply(change) : change)
                        .toList());
    }

    FileChange record(String file, FileChange.@Nullable Original original) {
        Parts parts = new Parts(text);
        List<Hunk> hunks = pending.stream()
                .map(change -> parts.hunk(change.memoryIds(), change.replacement(), change.span()))
                .toList();
        return new FileChange(file, original, false, parts.encode(), hunks);
    }

    private Draft make(Predicate<Pending> chosen, boolean keepOpposites) {
        StringBuilder result = new StringBuilder();
        List<Pending> left = new ArrayList<>();
        int next = 0;
        for (Pending change : pending) {
            int from = Math.max(next, change.span().start());
            int to = Math.max(from, change.span().end());
            result.append(text, next, from);
            int start = result.length();
            String standing = text.substring(from, to);
            boolean made = chosen.test(change);
            result.append(made ? change.replacement() : standing);
            if (!made || keepOpposites) {
                left.add(new Pending(
                        change.memoryIds(), new Span(start, result.length()), made ? standing : change.replacement()));
            }
            next = to;
        }
        return new Draft(result.append(text, next, text.length()).toString(), left);
    }
}
