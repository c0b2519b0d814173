package ghostlight.bench.peers;

import java.util.Set;

/**
 * What is stale in a store.
 *
 * @param judged the files that were labelled; empty if all were
 */
record Labels(Set<Lines> stale, Set<Lines> arguable, Set<String> judged) {
    static final Labels NONE = new Labels(Set.of(), Set.of(), Set.of());

    boolean cover(Lines lines) {
        return judged.isEmpty() || judged.contains(lines.file());
    }

    boolean callFine(Lines lines) {
        return lines.counted().stream().noneMatch(line -> stale.contains(line) || arguable.contains(line));
    }
}
