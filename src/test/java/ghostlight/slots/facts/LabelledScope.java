package ghostlight.slots.facts;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import ghostlight.model.Memory;
import ghostlight.model.Progress;
import ghostlight.slots.notes.LabelledStore;
import ghostlight.store.Stores;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Memories with what their labels say of any link.
 *
 * @param labels from the newer and the older memory's id to whether one replaces the other; empty where the labels do not say
 */
public record LabelledScope(List<Memory> memories, BiFunction<String, String, Optional<Boolean>> labels) {
    private static final String GOLD = ".gold.json";

    /** Each case of a file by itself. */
    static List<LabelledScope> cases(String file) throws IOException {
        return Cases.in(file).stream().map(LabelledScope::of).toList();
    }

    /** The cases of a file together, so that they are each other's distractors. */
    public static LabelledScope pooled(String file) throws IOException {
        Cases.Pool pool = Cases.pooled(file);
        return new LabelledScope(pool.memories(), (newer, older) -> Optional.of(pool.replaces(newer, older)));
    }

    /** A folder of ledgers, each beside a list of all its supersessions, or a set of {@linkplain LabelledStore Markdown stores}. */
    static List<LabelledScope> allIn(Path folder) throws IOException {
        List<LabelledScope> scopes = new ArrayList<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path gold : files.filter(file -> file.toString().endsWith(GOLD))
                    .sorted()
                    .toList()) {
                scopes.addAll(ledger(gold));
            }
        }
        return scopes.isEmpty()
                ? LabelledStore.allIn(folder).stream().map(LabelledScope::of).toList()
                : scopes;
    }

    private static LabelledScope of(Cases.Case example) {
        Set<String> stale = example.memories().stream()
                .filter(memory -> example.stale().contains(memory.text()))
                .map(Memory::id)
                .collect(Collectors.toSet());
        return new LabelledScope(example.memories(), (newer, older) -> Optional.of(stale.contains(older)));
    }

    private static LabelledScope of(LabelledStore store) {
        Map<String, Boolean> stale = store.memories().stream()
                .filter(memory -> store.judges(memory) && !store.isArguable(memory))
                .collect(Collectors.toMap(
                        Memory::id, memory -> !store.staleLinesOf(memory).isEmpty()));
        return new LabelledScope(store.memories(), (newer, older) -> Optional.ofNullable(stale.get(older)));
    }

    private static List<LabelledScope> ledger(Path gold) throws IOException {
        Set<List<String>> pairs = new HashSet<>();
        for (JsonNode pair : new ObjectMapper().readTree(gold.toFile()).get("supersedes")) {
            pairs.add(List.of(pair.get(0).asText(), pair.get(1).asText()));
        }
        return Stores.open(Path.of(gold.toString().replace(GOLD, ".jsonl"))).read(Progress.NONE).memories().stream()
                .collect(Collectors.groupingBy(Memory::scope))
                .values()
                .stream()
                .map(scope ->
                        new LabelledScope(scope, (newer, older) -> Optional.of(pairs.contains(List.of(newer, older)))))
                .toList();
    }
}
