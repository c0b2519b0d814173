package ghostlight.store.ledger;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import ghostlight.model.ForeignTable;
import ghostlight.model.Message;
import ghostlight.model.Span;
import ghostlight.store.Problems;
import ghostlight.store.json.JsonString;
import ghostlight.text.Lines;
import java.io.IOException;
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
    private static final int MAX_NESTING = 64;
    private static final int MAX_VALUE_LENGTH = 1_000_000;
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS,
                    JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(MAX_NESTING)
                    .maxStringLength(MAX_VALUE_LENGTH)
                    .build())
            .build();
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
        List<String> keys = new ArrayList<>();
        try (JsonParser parser = parserAt(start)) {
            List<Cell> cells = fields(parser, start, keys);
            if (headers.among(keys).containsKey(Column.TEXT) || afterFiller(offset(parser, start)) < text.length) {
                return Optional.empty();
            }
            return IntStream.range(0, keys.size())
                    .filter(i -> opens(RECORD_LIST, cells.get(i).span().start()))
                    .boxed()
                    .max(Comparator.comparing((Integer i) -> WRAPPERS.contains(keys.get(i)))
                            .thenComparing(i -> cells.get(i).span().length()))
                    .map(i -> cells.get(i).span().start());
        } catch (IOException e) {
            // Damage within a usual wrapper must not cost its sound records. The scan names the damage.
            Matcher wrapper = USUAL_WRAPPER.matcher(lines.text());
            boolean wrapped = keys.stream().anyMatch(WRAPPERS::contains)
                    && !headers.among(keys).containsKey(Column.TEXT);
            return wrapped && wrapper.find(start) ? Optional.of(wrapper.start(1)) : Optional.empty();
        }
    }

    /** @param wrapped whether the records end with their array */
    private void scan(int from, boolean wrapped) {
        for (int at = afterFiller(from); at < text.length; at = afterFiller(at)) {
            char c = text[at];
            if (c == '{') {
                at = record(at);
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
        while (at < text.length) {
            if (isFiller(text[at])) {
                at++;
            } else if (text[at] == '#'
                    || lines.text().startsWith("//", at)
                    || lines.text().startsWith("```", at)) {
                at = lines.end(lines.number(at));
            } else {
                break;
            }
        }
        return at;
    }

    private static boolean isFiller(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == ',' || c == '\uFEFF' || c == '\u001A';
    }

    /** Returns where to go on. */
    private int record(int start) {
        try (JsonParser parser = parserAt(start)) {
            List<String> keys = new ArrayList<>();
            List<Cell> cells = fields(parser, start, keys);
            int end = offset(parser, start);
            if (!positions.containsKey(keys)) {
                IntStream.range(0, keys.size())
                        .forEach(i ->
                                examples.putIfAbsent(keys.get(i), cells.get(i).text()));
            }
            rows.add(Row.of(new Span(start, end), positions.computeIfAbsent(keys, headers::among), cells));
            return end;
        } catch (IOException e) {
            int next = nextRecord(start);
            problems.skip(start, cause(e, start, next));
            return next;
        }
    }

    private Message cause(IOException failure, int start, int next) {
        if (failure instanceof StreamConstraintsException) {
            return Message.of("store.json.overLimit", MAX_NESTING, MAX_VALUE_LENGTH);
        }
        if (!(failure instanceof JsonParseException parse) || failure instanceof JsonEOFException) {
            return Message.of("store.json.cutOff");
        }
        int at = start + (int) parse.getLocation().getCharOffset();
        if (at >= lines.trim(start, next).end()) {
            return Message.of("store.json.cutOff");
        }
        if (parse.getOriginalMessage().startsWith("Duplicate")) {
            return Message.of("store.json.duplicateKey");
        }
        return Message.of("store.json.invalid", lines.number(at), at - lines.start(lines.number(at)) + 1);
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

    private JsonParser parserAt(int start) throws IOException {
        return JSON.createParser(text, start, text.length - start);
    }

    private static List<Cell> fields(JsonParser parser, int base, List<String> keys) throws IOException {
        List<Cell> cells = new ArrayList<>();
        parser.nextToken();
        addFields(parser, base, "", keys, cells);
        return cells;
    }

    /** The fields of a nested object are named by their path, as in {@code value.content}. */
    private static void addFields(JsonParser parser, int base, String path, List<String> keys, List<Cell> cells)
            throws IOException {
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String key = path.isEmpty() ? parser.currentName() : path + parser.currentName();
            if (parser.nextToken() == JsonToken.START_OBJECT) {
                addFields(parser, base, key + ".", keys, cells);
                continue;
            }
            keys.add(key);
            int start = base + (int) parser.currentTokenLocation().getCharOffset();
            List<String> values = values(parser);
            cells.add(new Cell(values, new Span(start, offset(parser, base))));
        }
    }

    private static List<String> values(JsonParser parser) throws IOException {
        if (parser.currentToken() != JsonToken.START_ARRAY) {
            return scalar(parser).stream().toList();
        }
        List<String> values = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            scalar(parser).ifPresent(values::add);
        }
        return values;
    }

    private static Optional<String> scalar(JsonParser parser) throws IOException {
        Optional<String> value = Optional.ofNullable(parser.getValueAsString());
        parser.skipChildren();
        return value;
    }

    private static int offset(JsonParser parser, int base) {
        return base + (int) parser.currentLocation().getCharOffset();
    }
}
