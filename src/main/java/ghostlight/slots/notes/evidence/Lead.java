package ghostlight.slots.notes.evidence;

import ghostlight.model.Link;
import ghostlight.model.Span;
import ghostlight.slots.Inference;
import ghostlight.slots.notes.index.Entry;
import ghostlight.slots.notes.odds.Clues;
import ghostlight.slots.notes.odds.Suspicion;
import java.util.List;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Words of a standing line that may be stale, and why.
 *
 * @param evidence the later line that would show it; none for a date that has passed
 * @param news the words of the evidence that would
 * @param verdict what to assert, at a given confidence
 */
public record Lead(
        Suspicion suspicion,
        Entry line,
        Span words,
        @Nullable Entry evidence,
        Span news,
        Clues clues,
        DoubleFunction<Inference> verdict) {
    public static Inference asserting(List<Link> links) {
        return new Inference(List.of(), links, List.of(), List.of());
    }
}
