package ghostlight.review;

import ghostlight.model.Analysis;
import ghostlight.model.Memory;
import ghostlight.model.Origin;
import ghostlight.model.Relation;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A memory that the word rules call stale. A reader that disagrees turns the finding into a question.
 *
 * @param evidence what they say outdates it; null if they say that its date has passed
 */
record Suspect(Memory memory, @Nullable Memory evidence) {
    /** The most that one adds to a packet. */
    static final int BYTES = "123456/654321 ".length();

    /** By the id of their memory. What a store declares or a person confirmed is not for a reader to doubt. */
    static Map<String, List<Suspect>> in(Analysis analysis) {
        Stream<Suspect> replaced = analysis.slots().stream()
                .flatMap(slot -> slot.links().stream())
                .filter(link -> link.relation() == Relation.SUPERSEDES && link.origin() == Origin.INFERRED)
                .filter(link -> !KeptAnswers.gave(link.reason()))
                .map(link -> new Suspect(
                        analysis.memory(link.older().memoryId()),
                        analysis.memory(link.newer().memoryId())));
        Stream<Suspect> passed = analysis.lapses().stream()
                .filter(lapse -> !KeptAnswers.gave(lapse.reason()))
                .map(lapse -> new Suspect(analysis.memory(lapse.memoryId()), null));
        return Stream.concat(replaced, passed)
                .distinct()
                .collect(Collectors.groupingBy(suspect -> suspect.memory().id()));
    }

    String label(Numbers numbers) {
        return numbers.of(memory) + "/" + (evidence == null ? "date" : numbers.of(evidence));
    }
}
