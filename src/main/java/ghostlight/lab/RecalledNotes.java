package ghostlight.lab;

import ghostlight.language.Occurrences;
import ghostlight.language.Secrets;
import ghostlight.model.Edit;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The memory text that was in a prompt. Its secrets are masked. */
record RecalledNotes(String text) {
    /** A file reader's line number, then a list's marks or the front matter's key. */
    private static final String LINE_MARKS =
            "(?m)^((?: *\\d+[\\t→])?(?:description: *[\"']?|[ \\t>#*+-]*?(?:\\d+[.)] )?(?:\\[[ xX]] )?))";

    private static final String ANNOTATION = "([\"']?[ \\t]*(?:<!--.*)?)$";
    private static final int MOST_LINES = 300;

    static RecalledNotes of(Stream<String> pieces) {
        return new RecalledNotes(pieces.map(Secrets::mask)
                .map(String::strip)
                .filter(piece -> !piece.isEmpty())
                .distinct()
                .collect(Collectors.joining("\n")));
    }

    /** As it would have read with this edit made. Only a whole line is that memory: another may quote its words. */
    RecalledNotes edited(Edit edit) {
        String old = edit.oldText();
        if (old == null) {
            return this;
        }
        String words = Secrets.mask(old)
                .lines()
                .map(line -> Pattern.quote(line.strip()))
                .collect(Collectors.joining("\\s+"));
        Matcher lines =
                Pattern.compile(LINE_MARKS + words + ANNOTATION + "(\\n?)").matcher(text);
        String fresh = edit.newText();
        return new RecalledNotes(
                lines.replaceAll(fresh == null ? "" : "$1" + Matcher.quoteReplacement(Secrets.mask(fresh)) + "$2$3")
                        .strip());
    }

    RecalledNotes plus(String memory) {
        return text.contains(memory) ? this : of(Stream.of(text, "- " + memory));
    }

    /** Of very long notes, the start, and each line that names one of these values. */
    String shown(List<String> values) {
        List<String> lines = text.lines().toList();
        return IntStream.range(0, lines.size())
                .filter(i ->
                        i < MOST_LINES || values.stream().anyMatch(value -> Occurrences.contains(lines.get(i), value)))
                .mapToObj(lines::get)
                .collect(Collectors.joining("\n"));
    }
}
