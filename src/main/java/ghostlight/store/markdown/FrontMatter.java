package ghostlight.store.markdown;

import ghostlight.model.Span;
import ghostlight.text.FullDates;
import ghostlight.text.Lines;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The fields between the two {@code ---} lines that open a file. They are read line by line, since agents often write
 * values that a strict YAML parser refuses.
 *
 * @param bodyLine the first line after it
 */
record FrontMatter(List<Field> fields, int bodyLine) {
    private static final FrontMatter NONE = new FrontMatter(List.of(), 1);
    private static final int MAX_LINES = 200;
    private static final Pattern KEY = Pattern.compile(" *+(\\p{L}[\\p{L}\\d_ .-]{0,60}+):(?:\\h|$)");
    private static final List<String> TIME_KEYS = List.of("modified", "updated", "last_updated", "date", "created");
    private static final Set<String> BOOKKEEPING = Set.of("type", "originSessionId", "node_type", "read_only", "limit");

    /** {@code value} spans the value as written, quotes included; {@code text} is what it says. */
    record Field(String key, String text, Span value, Span source) {
        boolean isMemory() {
            return !BOOKKEEPING.contains(key) && !TIME_KEYS.contains(key);
        }
    }

    static FrontMatter of(Lines lines) {
        int open = 1;
        while (open < lines.count() && lines.line(open).isBlank()) {
            open++;
        }
        if (!isBorder(lines.line(open))) {
            return NONE;
        }
        List<Field> fields = new ArrayList<>();
        int line = open + 1;
        while (line <= Math.min(lines.count(), open + MAX_LINES)) {
            String text = lines.line(line);
            Matcher key = KEY.matcher(text);
            if (isBorder(text)) {
                return fields.isEmpty() ? NONE : new FrontMatter(fields, line + 1);
            } else if (key.lookingAt()) {
                line = addField(lines, line, key, fields);
            } else if (!text.isBlank() && !text.strip().startsWith("#")) {
                return NONE;
            }
            line++;
        }
        return NONE;
    }

    Optional<String> name() {
        return field("name").or(() -> field("title")).map(Field::text);
    }

    /** The field that says when the file was last written. */
    Optional<Field> stamp() {
        return TIME_KEYS.stream()
                .flatMap(key -> field(key).stream())
                .filter(field -> FullDates.instant(field.text()).isPresent())
                .findFirst();
    }

    Optional<Field> field(String key) {
        return fields.stream().filter(field -> field.key().equals(key)).findFirst();
    }

    /** Returns the field's last line. A key that only holds other keys adds nothing. */
    private static int addField(Lines lines, int line, Matcher key, List<Field> fields) {
        boolean bare = lines.line(line).substring(key.end()).isBlank();
        if (bare && KEY.matcher(lines.line(line + 1)).lookingAt()) {
            return line;
        }
        int last = line;
        for (int next = line + 1; next <= lines.count() && continues(lines.line(next), key.start(1), bare); next++) {
            last = lines.line(next).isBlank() ? last : next;
        }
        Span value = lines.trim(lines.start(line) + key.end(), lines.end(last));
        String text = YamlScalar.read(value.of(lines.text()));
        if (!text.isBlank()) {
            fields.add(new Field(
                    key.group(1).strip(), text, value, new Span(lines.start(line) + key.start(1), value.end())));
        }
        return last;
    }

    private static boolean continues(String line, int keyIndent, boolean bare) {
        int indent = line.length() - line.stripLeading().length();
        return line.isBlank() || indent > keyIndent || (bare && line.startsWith("- ", indent));
    }

    private static boolean isBorder(String line) {
        return line.stripTrailing().equals("---");
    }
}
