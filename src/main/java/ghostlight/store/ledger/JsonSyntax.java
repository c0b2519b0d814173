package ghostlight.store.ledger;

import ghostlight.model.ForeignTable;
import ghostlight.model.Message;
import ghostlight.model.Span;
import ghostlight.store.Problems;
import ghostlight.store.json.JsonString;
import ghostlight.text.Lines;
import ghostlight.text.LooseJson;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** JSON Lines, or a JSON array. Records are parsed one by one, so that a damaged one costs only itself. */
final class JsonSyntax implements Syntax {

    private static final Set<String> WRAPPERS = Set.of("memories", "records", "items", "results", "data");
    private static final Pattern USUAL_WRAPPER =
            Pattern.compile("\"(?:" + String.join("|", WRAPPERS) + ")\"\\s*+:\\s*+(\\[)\\h*+\n");
    private static final Pattern ARRAY_START = Pattern.compile("\\[(?:\\h*+\n|\\s*+[{\\]])");
    private static final Pattern RECORD_LIST = Pattern.compile("\\[\\s*+[{\\]]");
    private static final Pattern NUMBER = Pattern.compile("-?(?:0|[1-9]\\d*+)(?:\\.\\d++)?");

    private final Lines lines;
    private final char[] text;
    private final Headers headers;
    private final Problems problems;
    private final List<Row> rows = new ArrayList<>();
    private final Map<List<String>, Map<Column, Integer>> positions = new LinkedHashMap<>();
    private final Map<String, String> examples = new LinkedHashMap<>();
    /** Where the array opens; 0 if there is none. */
    private int arrayStart;

    JsonSyntax(String file, Lines lines, Headers headers, Problems problems) {
        this.headers = headers;
        this.lines = lines;
        this.text = lines.text().toCharArray();
        this.problems = problems;
        Optional<Integer> wrapped = wrappedArray();
        scan(wrapped.orElse(0), wrapped.isPresent());
        if (!rows.isEmpty()) {
            headers.require(
                    file,
                    lines.number(rows.get(0).span().start()),
                    examples.entrySet().stream()
                            .map(key -> new ForeignTable.Field(key.getKey(), key.getValue()))
                            .toList());
        }
        int lastRecordEnd =
                rows.isEmpty() ? 0 : rows.get(rows.size() - 1).span().end();
        if (isArray() && lines.text().indexOf(']', lastRecordEnd) < 0) {
            problems.add(lines.trim(0, text.length).end(), Message.of("store.json.unclosed"));
        }
    }

    @Override
    public List<Row> rows() {
        return rows;
    }

    @Override
    public boolean isArray() {
        return arrayStart > 0;
    }

    @Override
    public String literal(String value, String replaced) {
        if (value.isEmpty()) {
            return "null";
        }
        if (NUMBER.matcher(replaced).matches() && NUMBER.matcher(value).matches()) {
            return value;
        }
        return JsonString.quote(value);
    }

    @Override
    public int start() {
        return arrayStart;
    }

    /** Keys are named, and values typed, as in the last record that has them. */
    @Override
    public String record(Map<Column, String> values) {
        StringJoiner record = new StringJoiner(",", "{", "}");
        values.forEach((column, value) -> {
            String key = positions.entrySet().stream()
                    .filter(keys -> keys.getValue().containsKey(column))
                    .map(keys -> keys.getKey().get(keys.getValue().getOrDefault(column, 0)))
                    .reduce((first, second) -> second)
                    .orElse(column.name().toLowerCase(Locale.ROOT));
            String example = rows.stream()
                    .flatMap(row -> row.cell(column).stream())
                    .reduce((first, second) -> second)
                    .map(cell -> cell.span().of(lines.text()))
                    .orElse("");
            record.add(literal(key, "") + ":" + literal(value, example));
        });
        return record.toString();
    }

    /** Where the array opens in a file of the form <code>{"memories": [...]}</code>. */
    private Optional<Integer> wrappedArray() {
        int start = afterFiller(0);
        if (!lines.text().startsWith("{", start)) {
            return Optional.empty();
        }
        JsonRecord outer = JsonRecord.at(text, start);
        List<String> keys = outer.keys();
        if (headers.among(keys).containsKey(Column.TEXT)) {
            return Optional.empty();
        }
        if (outer.failure() != null) {
            // Damage within a usual wrapper must not cost its sound records. The scan names the damage.
            Matcher wrapper = USUAL_WRAPPER.matcher(lines.text());
            return keys.stream().anyMatch(WRAPPERS::contains) && wrapper.find(start)
                    ? Optional.of(wrapper.start(1))
                    : Optional.empty();
        }
        if (afterFiller(outer.end()) < text.length) {
            return Optional.empty();
        }
        List<Cell> cells = outer.cells();
        return IntStream.range(0, keys.size())
                .filter(i -> opens(RECORD_LIST, cells.get(i).span().start()))
                .boxed()
                .max(Comparator.comparing((Integer i) -> WRAPPERS.contains(keys.get(i)))
                        .thenComparing(i -> cells.get(i).span().length()))
                .map(i -> cells.get(i).span().start());
    }

    /** @param wrapped whether the records end with their array */
    private void scan(int from, boolean wrapped) {
        for (int at = afterFiller(from); at < text.length; at = afterFiller(at)) {
            char c = text[at];
            if (c == '{') {
                at = readRecord(at);
            } else if (c == '[' && opens(ARRAY_START, at)) {
                arrayStart = ++at;
            } else if (c == ']' && isArray()) {
                at = wrapped ? text.length : at + 1;
            } else {
                problems.skip(at, Message.of("store.json.notARecord"));
                at = lines.end(lines.number(at));
            }
        }
    }

    private boolean opens(Pattern pattern, int at) {
        return pattern.matcher(lines.text()).region(at, text.length).lookingAt();
    }

    /** Skips space, commas, comment lines and the fence of a block copied from a chat. */
    private int afterFiller(int from) {
        int at = from;
        while (at < text.length && text[at] != '{') {
            int next = isFiller(text[at]) ? at + 1 : LooseJson.afterAsides(lines.text(), at);
            if (next == at) {
                break;
            }
            at = next;
        }
        return at;
    }

    private static boolean isFiller(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == ',' || c == '\uFEFF' || c == '\u001A';
    }

    /** Returns where to go on. */
    private int readRecord(int start) {
        JsonRecord record = JsonRecord.at(text, start);
        if (record.failure() != null) {
            int next = nextRecord(start);
            problems.skip(start, record.damage(lines, lines.trim(start, next)));
            return next;
        }
        List<String> keys = record.keys();
        if (!positions.containsKey(keys)) {
            IntStream.range(0, keys.size())
                    .forEach(i -> examples.putIfAbsent(
                            keys.get(i), record.cells().get(i).text()));
        }
        rows.add(
                Row.of(new Span(start, record.end()), positions.computeIfAbsent(keys, headers::among), record.cells()));
        return record.end();
    }

    /** The next line that opens an object no deeper than the damaged one. */
    private int nextRecord(int damaged) {
        int line = lines.number(damaged);
        int column = damaged - lines.start(line);
        for (int next = line + 1; next <= lines.count(); next++) {
            int start = lines.trim(lines.start(next), lines.end(next)).start();
            if (lines.text().startsWith("{", start) && start - lines.start(next) <= column) {
                return start;
            }
        }
        return text.length;
    }
}
