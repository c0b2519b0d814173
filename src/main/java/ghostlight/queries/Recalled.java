package ghostlight.queries;

import ghostlight.language.Occurrences;
import ghostlight.model.Analysis;
import ghostlight.model.Claim;
import ghostlight.model.Keys;
import ghostlight.model.Memory;
import ghostlight.model.Recall;
import ghostlight.model.Slot;
import ghostlight.model.Standing;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What was recalled of one slot for a query.
 *
 * @param memories the slot's memories that were recalled, retired ones included
 * @param otherLines recalled lines that are none of those, such as a line of a file outside the store
 */
record Recalled(List<Memory> memories, List<String> otherLines) {
    /** The history gives the old text of a rewritten record the record's id, this mark and a number. */
    private static final String OLD_VERSION = "~";

    static Recalled of(List<Recall> recalls, Exchange exchange, Slot slot, Analysis analysis) {
        List<Memory> candidates =
                slot.memoryIds().stream().map(analysis::memory).toList();
        Set<Memory> memories = new LinkedHashSet<>();
        List<String> otherLines = new ArrayList<>();
        for (Recall recall : recalls) {
            if (recall.memoryId() != null) {
                versionOf(recall.memoryId(), slot, exchange)
                        .map(analysis::memory)
                        .ifPresent(memories::add);
                continue;
            }
            List<Memory> matched = among(candidates, recall);
            memories.addAll(matched);
            List<String> known = matched.stream()
                    .flatMap(memory -> memory.text().lines())
                    .map(Keys::fold)
                    .filter(line -> !line.isEmpty())
                    .toList();
            recall.text()
                    .lines()
                    .filter(line -> known.stream().noneMatch(Keys.fold(line)::contains))
                    .forEach(otherLines::add);
        }
        return new Recalled(List.copyOf(memories), otherLines);
    }

    /** Those whose words the recall holds. Of two with the same words, it is the one that still stands. */
    static List<Memory> among(List<Memory> candidates, Recall recall) {
        String text = Keys.fold(recall.text());
        Map<String, Memory> byWords = new LinkedHashMap<>();
        candidates.stream()
                .filter(memory -> isFrom(recall, memory)
                        && text.contains(Keys.fold(memory.text()))
                        && Occurrences.contains(text, Keys.fold(memory.text())))
                .forEach(memory ->
                        byWords.merge(memory.place().file() + "\n" + memory.text(), memory, Recalled::standingOne));
        return List.copyOf(byWords.values());
    }

    Set<String> ids() {
        return memories.stream().map(Memory::id).collect(Collectors.toSet());
    }

    /** An id does not say which text of a rewritten record was recalled. It was the old one if the answer gave its value. */
    private static Optional<String> versionOf(String id, Slot slot, Exchange exchange) {
        return slot.claims().stream()
                .filter(claim -> claim.memoryId().startsWith(id + OLD_VERSION)
                        && Occurrences.contains(exchange.answerText(), claim.value()))
                .map(Claim::memoryId)
                .findFirst()
                .or(() -> Optional.of(id).filter(slot.memoryIds()::contains));
    }

    /** The host saw the file under a path of its own, and perhaps on another computer. */
    private static boolean isFrom(Recall recall, Memory memory) {
        return recall.file() == null
                || ("/" + recall.file().replace('\\', '/'))
                        .endsWith("/" + memory.place().file());
    }

    private static Memory standingOne(Memory one, Memory other) {
        return one.standing() == Standing.RETIRED ? other : one;
    }
}
