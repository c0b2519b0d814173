package ghostlight.slots.notes.values;

import ghostlight.model.Span;
import ghostlight.slots.notes.index.Sentry;
import ghostlight.slots.notes.reading.Cue;
import ghostlight.slots.notes.reading.Statement;
import ghostlight.slots.notes.reading.Value;
import java.util.Set;

/** Sees a value come back in words that are no plain statement: "Reed Mill is open again, back with them for good". */
final class Returns {
    private static final int CANDIDATES = 5;

    private Returns() {}

    static boolean after(Stated change, Stated older, Sentry sentry) {
        if (older.value().shape() != Value.Shape.NAME) {
            return false;
        }
        Span value = older.value().span();
        Set<String> stems =
                older.entry().wording().passage(value.start(), value.end()).stems();
        return sentry
                .search(
                        stems,
                        later -> later.follows(change.entry())
                                && later.statements().stream().noneMatch(Statement::tellsOfChange)
                                && later.wording().whole().has(Cue.RETURN),
                        CANDIDATES)
                .stream()
                .anyMatch(hit -> hit.score() > sentry.weight(stems) / 2
                        && !hit.entry().wording().whole().isTentative());
    }
}
