package ghostlight.slots.notes.values;

import ghostlight.model.Span;
import ghostlight.slots.notes.index.Entry;
import ghostlight.slots.notes.index.Sentry;
import ghostlight.slots.notes.reading.Cue;
import ghostlight.slots.notes.reading.Statement;
import ghostlight.slots.notes.reading.Value;
import java.util.Set;

/** Sees a value come back in words that are no plain statement: "Reed Mill is open again, back with them for good". */
public final class Returns {
    private static final int CANDIDATES = 5;

    private Returns() {}

    static boolean after(Stated change, Stated older, Sentry sentry) {
        return older.value().shape() == Value.Shape.NAME
                && after(change.entry(), older.entry(), older.value().span(), sentry);
    }

    /** Whether the name at {@code value} in the older line is back since the change. */
    public static boolean after(Entry change, Entry older, Span value, Sentry sentry) {
        Set<String> stems = older.wording().passage(value.start(), value.end()).stems();
        return sentry
                .search(
                        stems,
                        later -> later.follows(change)
                                && later.statements().stream().noneMatch(Statement::tellsOfChange)
                                && later.wording().whole().has(Cue.RETURN),
                        CANDIDATES)
                .stream()
                .anyMatch(hit -> hit.score() > sentry.weight(stems) / 2
                        && !hit.entry().wording().whole().isTentative());
    }
}
