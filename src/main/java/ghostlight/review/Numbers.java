package ghostlight.review;

import ghostlight.language.Secrets;
import ghostlight.model.Keys;
import ghostlight.model.Memory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The numbers by which a reader names memories. They come from content, so an answer still fits after lines have moved,
 * and a slip of one digit names nothing. A few memories share a number; the answer's quotes tell them apart.
 */
final class Numbers {
    private static final int FIRST = 100_000;
    private static final int COUNT = 900_000;

    private final Map<String, Integer> byMemory = new HashMap<>();
    private final Map<Integer, List<Memory>> byNumber = new HashMap<>();

    Numbers(List<Memory> memories) {
        Map<String, Integer> copies = new HashMap<>();
        for (Memory memory : memories) {
            // Masked, so that a number tells nothing about a secret.
            String content = Keys.of(
                    "",
                    memory.scope(),
                    memory.place().file(),
                    Secrets.mask(String.join("\n", memory.context().trail())),
                    Masking.of(memory));
            String key = Keys.of("", content, Integer.toString(copies.merge(content, 1, Integer::sum)));
            int number = FIRST + (int) (Long.parseLong(key, 16) % COUNT);
            byMemory.put(memory.id(), number);
            byNumber.computeIfAbsent(number, unused -> new ArrayList<>()).add(memory);
        }
    }

    int of(Memory memory) {
        return Objects.requireNonNull(byMemory.get(memory.id()));
    }

    List<Memory> named(int number) {
        return byNumber.getOrDefault(number, List.of());
    }
}
