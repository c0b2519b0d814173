package ghostlight.report;

import com.fasterxml.jackson.databind.SequenceWriter;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import ghostlight.drawing.Words;
import ghostlight.i18n.Messages;
import ghostlight.model.Decision;
import ghostlight.model.Finding;
import ghostlight.model.Memory;
import ghostlight.model.Suggestion;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Every finding as a row. Column names and ids are the same in every language, and no cell is ever a formula. */
final class FindingsCsv {
    private static final List<String> COLUMNS = List.of(
            "id",
            "rule",
            "severity",
            "decision",
            "scope",
            "slot",
            "message",
            "place",
            "memory",
            "evidence",
            "suggestion",
            "new_text");
    /** Without it, Excel reads UTF-8 as the system's code page. */
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    /**
     * Some spreadsheets skip blanks, and take the full-width signs too. Where a comma is the decimal mark, they ignore
     * our quotes and begin a cell at each semicolon and line break.
     */
    private static final Pattern BEFORE_A_FORMULA =
            Pattern.compile("(?:^|(?<=[;\\t\\r\\n]))(?=[\\s\\p{Z}\\p{C}\"]*+[=+\\-@＝＋－＠])");

    private static final int MOST_MEMORIES = 10;

    private FindingsCsv() {}

    static String of(Report report) throws IOException {
        StringWriter out = new StringWriter();
        out.write(BYTE_ORDER_MARK);
        CsvMapper mapper = CsvMapper.builder()
                .enable(CsvGenerator.Feature.ALWAYS_QUOTE_STRINGS)
                .build();
        try (SequenceWriter rows =
                mapper.writer(CsvSchema.emptySchema().withLineSeparator("\r\n")).writeValues(out)) {
            rows.write(COLUMNS);
            for (Finding finding : report.audit().findings()) {
                rows.write(cellsOf(finding, report).stream()
                        .map(FindingsCsv::inert)
                        .toList());
            }
        }
        return out.toString();
    }

    private static List<String> cellsOf(Finding finding, Report report) {
        Decision decision = report.decisions().get(finding.id());
        Suggestion suggestion = finding.suggestion();
        List<Memory> memories = report.memories(finding.memories());
        Function<Memory, String> words = memory -> Words.line(report.wordsOf(memory, memory.text()));
        return List.of(
                finding.id(),
                finding.rule(),
                finding.severity().name().toLowerCase(Locale.ROOT),
                decision == null ? "open" : decision.kind().name().toLowerCase(Locale.ROOT),
                Words.line(finding.scope()),
                report.audit()
                        .analysis()
                        .findSlot(finding.slotId())
                        .map(slot -> Words.line(slot.name()))
                        .orElse(""),
                report.wordsOf(finding, finding.message()),
                listed(memories, memory -> Words.line(memory.place().toString())),
                listed(memories, words),
                listed(report.memories(finding.evidence()), words),
                suggestion == null ? "" : suggestion.id(),
                listed(
                        report.editsOf(finding).stream()
                                .filter(edit -> !edit.retires())
                                .toList(),
                        edit -> Words.line(report.wordsOf(edit.target(), Objects.toString(edit.newText())))));
    }

    private static <T> String listed(List<T> items, Function<T, String> shown) {
        String more = items.size() > MOST_MEMORIES
                ? " | " + Messages.text("picture.crowd.more", items.size() - MOST_MEMORIES)
                : "";
        return items.stream().limit(MOST_MEMORIES).map(shown).collect(Collectors.joining(" | ", "", more));
    }

    private static String inert(String cell) {
        return BEFORE_A_FORMULA.matcher(cell).replaceAll("'");
    }
}
