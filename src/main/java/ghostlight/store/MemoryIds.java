package ghostlight.store;

import ghostlight.model.Keys;
import ghostlight.model.Memory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Ids from content. Only identical lines in one file need their trail, and only those under one trail a number. */
public final class MemoryIds {
    private MemoryIds() {}

    public static List<String> of(String file, List<String> texts, List<List<String>> trails) {
        List<String> ids =
                new ArrayList<>(texts.stream().map(text -> ofText(file, text)).toList());
        for (int i : repeated(ids)) {
            ids.set(i, underTrail(ids.get(i), trails.get(i)));
        }
        Map<String, Integer> occurrences = new HashMap<>();
        for (int i : repeated(ids)) {
            ids.set(
                    i,
                    Keys.of(
                            "m",
                            ids.get(i),
                            occurrences.merge(ids.get(i), 1, Integer::sum).toString()));
        }
        return ids;
    }

    /** Those memories of one file, each with its id. */
    public static List<Memory> assign(List<Memory> memories) {
        String file = memories.isEmpty() ? "" : memories.get(0).place().file();
        List<String> ids = of(
                file,
                memories.stream().map(Memory::text).toList(),
                memories.stream().map(memory -> memory.context().trail()).toList());
        return IntStream.range(0, ids.size())
                .mapToObj(i -> memories.get(i).withId(ids.get(i)))
                .toList();
    }

    /** Whether its file had no other line like it, when it was read. */
    static boolean wasAloneInFile(Memory memory) {
        return memory.id().equals(ofText(memory.place().file(), memory.text()));
    }

    static boolean wasAloneUnderTrail(Memory memory) {
        return wasAloneInFile(memory)
                || memory.id()
                        .equals(underTrail(
                                ofText(memory.place().file(), memory.text()),
                                memory.context().trail()));
    }

    /** A text without the indentation of its lines, which changes when the item above it is retired. */
    public static String unindented(String text) {
        return text.indexOf('\n') < 0 ? text : text.lines().map(String::strip).collect(Collectors.joining("\n"));
    }

    private static String ofText(String file, String text) {
        return Keys.of("m", file, unindented(text));
    }

    private static String underTrail(String id, List<String> trail) {
        return Keys.of("m", id, String.join("\n", trail));
    }

    private static int[] repeated(List<String> ids) {
        Map<String, Integer> counts = new HashMap<>();
        ids.forEach(id -> counts.merge(id, 1, Integer::sum));
        return IntStream.range(0, ids.size())
                .filter(i -> counts.getOrDefault(ids.get(i), 0) > 1)
                .toArray();
    }
}
