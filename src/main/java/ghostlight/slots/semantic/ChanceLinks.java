package ghostlight.slots.semantic;

import ghostlight.model.Claim;
import ghostlight.model.Form;
import ghostlight.model.Link;
import ghostlight.model.Memory;
import ghostlight.model.Progress;
import ghostlight.slots.semantic.index.Scorers;
import ghostlight.slots.semantic.index.Vectors;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the unsure links of the word rules between records that share a word and nothing of their meaning. */
final class ChanceLinks {
    private static final double SURE = 0.8;
    private static final double UNRELATED = 0.25;

    private final Map<String, Memory> records;

    private ChanceLinks(List<Memory> memories, Scorers scorers) {
        records = memories.stream()
                .filter(memory -> memory.form() == Form.RECORD && scorers.reads(memory.text()))
                .collect(Collectors.toMap(Memory::id, memory -> memory, (first, second) -> first));
    }

    static Set<Link> among(List<Link> links, List<Memory> memories, Scorers scorers, Progress progress) {
        ChanceLinks finder = new ChanceLinks(memories, scorers);
        List<Link> unsure = links.stream().filter(finder::isUnsure).toList();
        Vectors clauses = scorers.embed(
                unsure.stream()
                        .flatMap(link -> Stream.of(link.older(), link.newer()))
                        .map(finder::clauseOf)
                        .toList(),
                progress);
        return unsure.stream()
                .filter(link ->
                        clauses.similarity(finder.clauseOf(link.older()), finder.clauseOf(link.newer())) < UNRELATED)
                .collect(Collectors.toSet());
    }

    private boolean isUnsure(Link link) {
        return link.confidence() < SURE
                && records.containsKey(link.older().memoryId())
                && records.containsKey(link.newer().memoryId());
    }

    private String clauseOf(Claim claim) {
        return claim.span()
                .of(Objects.requireNonNull(records.get(claim.memoryId())).text());
    }
}
