package ghostlight.store.markdown;

import ghostlight.model.Context;
import ghostlight.model.Declared;
import ghostlight.model.Form;
import ghostlight.model.Keys;
import ghostlight.model.Memory;
import ghostlight.model.Place;
import ghostlight.model.Standing;
import ghostlight.text.Lines;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Claude Code's topic files: the names they go by, and their lines in the index. */
final class Topics {
    private static final int MAX_SUMMARY = 150;
    private static final Set<String> TYPES = Set.of("user", "feedback", "project", "reference");

    private Topics() {}

    /** What is left of a file's name, or of a link to it, without the differences that the agent overlooks. */
    static String key(String name) {
        return stem(name).toLowerCase(Locale.ROOT).replaceAll("[\\s_-]", "");
    }

    static Stream<String> keys(String file, List<Memory> memories) {
        return Stream.concat(Stream.of(file), field("name", memories).stream()).map(Topics::key);
    }

    /** A draft of the index line for a topic with those memories. */
    static Memory indexLine(String file, List<Memory> memories) {
        String title = field("name", memories).orElse(stem(file)).replaceAll("[\\[\\]]", "");
        String text = "[" + title + "](" + file.replace(" ", "%20") + ") — " + summary(memories);
        return new Memory(
                Keys.of("m", Layout.INDEX, text),
                text,
                Memory.DEFAULT_SCOPE,
                Form.INDEX_LINE,
                Standing.LOADED,
                new Place(Layout.INDEX, 1, 1),
                new Context(List.of(), List.of(), null, file),
                null,
                Declared.NOTHING);
    }

    /** The front matter lines that the host expects of a new topic file, and that those memories do not give. */
    static List<String> missingFields(String file, List<Memory> memories) {
        List<String> lines = new ArrayList<>();
        if (field("name", memories).isEmpty()) {
            lines.add("name: " + YamlScalar.write(stem(file), ""));
        }
        if (field("description", memories).isEmpty()) {
            lines.add("description: " + YamlScalar.write(summary(memories), ""));
        }
        String prefix = stem(file).replaceFirst("[_-].*", "");
        lines.add("metadata:\n  type: " + (TYPES.contains(prefix) ? prefix : "project"));
        return lines;
    }

    static String keyOfField(Memory field) {
        List<String> trail = field.context().trail();
        return trail.isEmpty() ? "description" : trail.get(trail.size() - 1);
    }

    private static String summary(List<Memory> memories) {
        String text = Lines.oneLine(field("description", memories)
                .or(() -> memories.stream()
                        .filter(memory -> memory.form() != Form.FIELD)
                        .map(Memory::text)
                        .findFirst())
                .orElse(""));
        return text.codePointCount(0, text.length()) <= MAX_SUMMARY
                ? text
                : text.substring(0, text.offsetByCodePoints(0, MAX_SUMMARY)).strip() + "…";
    }

    private static Optional<String> field(String key, List<Memory> memories) {
        return memories.stream()
                .filter(memory ->
                        memory.form() == Form.FIELD && keyOfField(memory).equals(key))
                .map(Memory::text)
                .findFirst();
    }

    private static String stem(String file) {
        return file.substring(file.lastIndexOf('/') + 1).replaceFirst("\\.md$", "");
    }
}
