package ghostlight.store.ledger;

import ghostlight.model.GhostlightException;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.store.Problems;
import ghostlight.store.Store;
import ghostlight.store.StoreFiles;
import ghostlight.text.Lines;
import ghostlight.text.TimeColumn;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** One parsed ledger. {@code rows} and {@code memories} run in step. */
record LedgerFile(
        String name,
        Lines lines,
        Syntax syntax,
        TimeColumn times,
        List<Row> rows,
        List<Memory> memories,
        List<Message> warnings) {
    private static final Set<String> JSON_EXTENSIONS = Set.of("json", "jsonl", "ndjson");
    private static final Set<String> CSV_EXTENSIONS = Set.of("csv", "tsv");
    private static final Pattern OPENS_AS_JSON = Pattern.compile("\\s*+(?:\\[\\s*+)?\\{\\s*+\"");

    static boolean recognises(String name, String start) {
        String extension = StoreFiles.extension(name);
        return JSON_EXTENSIONS.contains(extension)
                || CSV_EXTENSIONS.contains(extension)
                || OPENS_AS_JSON.matcher(start).lookingAt()
                || CsvSyntax.recognises(new Lines(start).text());
    }

    Store.Contents contents() {
        return new Store.Contents(memories, warnings);
    }

    /** Throws {@link GhostlightException} if it is damaged and no record can be read. */
    static LedgerFile parse(String name, Lines lines, Headers headers) {
        String text = lines.text();
        Problems problems = new Problems(name, lines);
        boolean json = text.isBlank()
                || OPENS_AS_JSON.matcher(text).lookingAt()
                || JSON_EXTENSIONS.contains(StoreFiles.extension(name));
        Syntax syntax =
                json ? new JsonSyntax(name, lines, headers, problems) : new CsvSyntax(name, lines, headers, problems);
        List<Row> rows = new ArrayList<>();
        for (Row row : syntax.rows()) {
            if (row.text(Column.TEXT).isPresent()) {
                rows.add(row);
            } else {
                problems.skip(row.span().start(), Message.of("store.noText"));
            }
        }
        problems.requireReadable(rows);
        TimeColumn times = new TimeColumn(
                rows.stream().flatMap(row -> row.figure(Column.TIME).stream()).toList());
        List<String> ids = RecordIds.of(rows, problems);
        Records records = new Records(name, lines, times, new HashSet<>(ids), problems);
        List<Memory> memories = IntStream.range(0, rows.size())
                .mapToObj(i -> records.memory(rows.get(i), ids.get(i)))
                .toList();
        return new LedgerFile(name, lines, syntax, times, rows, memories, problems.messages());
    }
}
