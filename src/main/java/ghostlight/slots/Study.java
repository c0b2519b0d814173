package ghostlight.slots;

import ghostlight.model.Memory;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/**
 * An engine's reading of a whole scope.
 *
 * @param indexes one for each engine that can read a part of the scope again
 */
public record Study(Inference inference, List<ScopeIndex> indexes) {
    Study plus(Study other) {
        return new Study(
                inference.plus(other.inference),
                Stream.concat(indexes.stream(), other.indexes.stream()).toList());
    }

    Stream<String> near(Memory memory) {
        return indexes.stream().flatMap(index -> index.near(memory).stream());
    }

    Inference infer(List<Memory> part, Instant now) {
        return indexes.stream().map(index -> index.infer(part, now)).reduce(Inference.NOTHING, Inference::plus);
    }
}
