package ghostlight.review;

import ghostlight.language.Masking;
import ghostlight.language.Secrets;
import ghostlight.model.Keys;
import ghostlight.model.Memory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * The numbers by which a reader names memories. They come from content, so an answer still fits after lines have moved,
 * and a slip of one digit names nothing. A memory whose number is taken draws again.
 */
final class Numbers {
    private static final int FIRST = 100_000;
    private static final int COUNT = 900_000;
    // Only a store that uses up most numbers runs out of draws. Quotes then tell its memories apart.
    private static final int MOST_DRAWS = 40;

    private final Map<String, Integer> byMemory = new HashMap<>();
    private final Map<Integer, List<Memory>> byNumber = new HashMap<>();

    Numbers(List<Memory> memories) {
        Map<String, Integer> copies = new HashMap<>();
        Map<String, Memory> byKey = new TreeMap<>();
        for (Memory memory : memories) {
            // Masked, so that a number tells nothing about a secret.
            String content = Keys.of(
                    "",
                    memory.scope(),
                    memory.place().file(),
                    Secrets.mask(String.join("\n", memory.context().trail())),
                    Masking.of(memory));
            byKey.put(Keys.of("", content, Integer.toString(copies.merge(content, 1, Integer::sum))), memory);
        }
        // In the order of their keys, so that moving a line changes no number.
        byKey.forEach((key, memory) -> {
            int number = freeNumber(key);
            byMemory.put(memory.id(), number);
            byNumber.computeIfAbsent(number, unused -> new ArrayList<>()).add(memory);
        });
    }

    private int freeNumber(String key) {
        int number = numberOf(key);
        for (int draw = 1; draw < MOST_DRAWS && byNumber.containsKey(number); draw++) {
            number = numberOf(Keys.of("", key, Integer.toString(draw)));
        }
        return number;
    }

    private static int numberOf(String key) {
        return FIRST + (int) (Long.parseLong(key, 16) % COUNT);
    }

    int of(Memory memory) {
        return Objects.requireNonNull(byMemory.get(memory.id()));
    }

    List<Memory> named(int number) {
        return byNumber.getOrDefault(number, List.of());
    }
}
