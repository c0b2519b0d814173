package ghostlight.writeback.files;

import ghostlight.model.Memory;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Some memories, found by their file and words, since ids made from content shift when a twin comes or goes. */
final class Census {
    private record Key(String file, String scope, String text) {}

    private final Map<Key, List<Memory>> byWords;

    Census(List<Memory> memories) {
        byWords = memories.stream().collect(Collectors.groupingBy(memory -> keyOf(memory, memory.text())));
    }

    /** The memories that have this text, in the file and scope of {@code like}. */
    List<Memory> saying(String text, Memory like) {
        return byWords.getOrDefault(keyOf(like, text), List.of());
    }

    int copiesOf(Memory memory) {
        return saying(memory.text(), memory).size();
    }

    /** The likeliest of the memories that {@code target} became when it was given this text. */
    Optional<Memory> rewritten(Memory target, String text) {
        return saying(text, target).stream()
                .min(Comparator.comparing((Memory memory) -> !memory.id().equals(target.id()))
                        .thenComparing(memory -> !memory.context()
                                .trail()
                                .equals(target.context().trail()))
                        .thenComparingInt(memory ->
                                Math.abs(memory.place().line() - target.place().line())));
    }

    /** The same, where the store had to escape some of the text. */
    Optional<Memory> escaped(Memory target, String text) {
        Key wanted = keyOf(target, text.replace("\\", ""));
        return byWords.values().stream()
                .flatMap(List::stream)
                .filter(memory -> memory.text().contains("\\")
                        && keyOf(memory, memory.text().replace("\\", "")).equals(wanted))
                .findFirst();
    }

    /** How many of these memories {@code later} no longer has. */
    int missingFrom(Census later) {
        return byWords.entrySet().stream()
                .mapToInt(same -> Math.max(
                        0,
                        same.getValue().size()
                                - later.byWords
                                        .getOrDefault(same.getKey(), List.of())
                                        .size()))
                .sum();
    }

    /** A store may lay a text out in its own way, so spacing does not count. */
    static String unspaced(String text) {
        StringBuilder words = new StringBuilder();
        text.codePoints()
                .filter(character -> !Character.isWhitespace(character))
                .forEach(words::appendCodePoint);
        return words.toString();
    }

    private static Key keyOf(Memory like, String text) {
        return new Key(like.place().file(), like.scope(), unspaced(text));
    }
}
