package ghostlight.report;

import com.fasterxml.jackson.databind.SequenceWriter;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.regex.Pattern;

/** A table that a spreadsheet opens safely: no cell is ever a formula. */
final class Csv {
    /** Without it, Excel reads UTF-8 as the system's code page. */
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    /**
     * Some spreadsheets skip blanks, and take the full-width signs too. Where a comma is the decimal mark, they ignore
     * our quotes and begin a cell at each semicolon and line break.
     */
    private static final Pattern BEFORE_A_FORMULA =
            Pattern.compile("(?:^|(?<=[;\\t\\r\\n]))(?=[\\s\\p{Z}\\p{C}\"]*+[=+\\-@＝＋－＠])");

    private Csv() {}

    static String of(List<String> columns, List<List<String>> rows) throws IOException {
        StringWriter out = new StringWriter();
        out.write(BYTE_ORDER_MARK);
        CsvMapper mapper = CsvMapper.builder()
                .enable(CsvGenerator.Feature.ALWAYS_QUOTE_STRINGS)
                .build();
        try (SequenceWriter writer =
                mapper.writer(CsvSchema.emptySchema().withLineSeparator("\r\n")).writeValues(out)) {
            writer.write(columns);
            for (List<String> row : rows) {
                writer.write(row.stream().map(Csv::inert).toList());
            }
        }
        return out.toString();
    }

    private static String inert(String cell) {
        return BEFORE_A_FORMULA.matcher(cell).replaceAll("'");
    }
}
