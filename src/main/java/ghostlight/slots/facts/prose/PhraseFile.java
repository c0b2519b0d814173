package ghostlight.slots.facts.prose;

import ghostlight.language.WordLists;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Reads a word list in which {@code (a|b) c} stands for "a c" and "b c". */
public final class PhraseFile {
    private PhraseFile() {}

    /** The phrases of each section, in the file's order. */
    public static Map<String, List<String>> read(String name) {
        Map<String, List<String>> sections = new LinkedHashMap<>();
        WordLists.sections(PhraseFile.class, "/ghostlight/slots/facts/" + name)
                .forEach((section, entries) -> sections.put(
                        section, entries.stream().flatMap(PhraseFile::expand).toList()));
        return sections;
    }

    private static Stream<String> expand(String phrase) {
        int open = phrase.indexOf('(');
        if (open < 0) {
            return Stream.of(phrase.strip());
        }
        int close = phrase.indexOf(')', open);
        return Arrays.stream(phrase.substring(open + 1, close).split("\\|", -1))
                .flatMap(option -> expand(phrase.substring(0, open) + option + phrase.substring(close + 1)));
    }
}
