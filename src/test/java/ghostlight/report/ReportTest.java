package ghostlight.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import ghostlight.app.Session;
import ghostlight.model.Finding;
import ghostlight.model.Progress;
import ghostlight.ui.lists.OpenLedger;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReportTest {
    @TempDir
    Path folder;

    private OpenLedger ledger;

    private String written(String name) throws IOException {
        Session session = ledger.fake.session;
        Report.write(session, session.audit(Progress.NONE), folder.resolve(name));
        return Files.readString(folder.resolve(name));
    }

    private List<Map<String, String>> csv() throws IOException {
        String text = written("findings.csv");
        assertThat(text).startsWith("\uFEFF");
        return new CsvMapper()
                .readerForMapOf(String.class)
                .with(CsvSchema.emptySchema().withHeader())
                .<Map<String, String>>readValues(text.substring(1))
                .readAll();
    }

    @Test
    void thePageHoldsPicturesFindingsDecisionsAndTheTrend() throws IOException {
        ledger = new OpenLedger(
                folder, "a|oven|gas|2026-01-05", "b|oven|wood|2026-03-01", "c|茶室|苏州|2026-01-05", "d|茶室|杭州|2026-03-01");
        Session session = ledger.fake.session;
        session.trend().add(ledger.fake.audit());
        Finding oven = ledger.fake.audit().findings().stream()
                .filter(finding -> finding.memories().contains("a"))
                .findFirst()
                .orElseThrow();
        session.changes().apply(List.of(oven.suggestion()), true);
        session.trend().add(session.audit(Progress.NONE));
        String page = written("audit.html");
        assertThat(page)
                .contains(
                        "Memory audit: memories.jsonl",
                        "1 finding is open.",
                        "class=\"gauge\"",
                        ">杭州</text>",
                        "Retire “茶室: 苏州”")
                .containsSubsequence("Decisions taken", "Applied", "oven: gas")
                .doesNotContain(folder.toString(), "src=", "href=");
        assertThat(Pattern.compile("<figure><svg").matcher(page).results()).hasSize(4);
    }

    @Test
    void markupStaysTextAndSecretsAreMasked() throws IOException {
        ledger = new OpenLedger(
                folder,
                "a|<i>tag</i>|</svg><script>x()</script>|2026-01-05",
                "b|<i>tag</i>|<img src=\"x\"> 100%s|2026-03-01",
                "c|router password|Tr0mbone-41|2026-01-05",
                "d|router password|Cl4rinet-77|2026-03-01");
        assertThat(written("audit.html"))
                .contains("&lt;script&gt;", "100%s")
                .doesNotContain("<script", "<img", "<i>", "Tr0mbone", "Cl4rinet");
        assertThat(written("findings.csv")).contains("router password").doesNotContain("Tr0mbone", "Cl4rinet");
    }

    @ParameterizedTest
    @ValueSource(strings = {"=1+1", "+1", "-2", "@SUM(A1)", "＝1", " =1"})
    void noCellIsAFormula(String start) throws IOException {
        ledger = new OpenLedger(folder, "a|" + start + "|gas, \"old\"|2026-01-05", "b|" + start + "|wood|2026-03-01");
        assertThat(csv())
                .filteredOn(row -> row.get("rule").equals("ghost-memory"))
                .singleElement()
                .satisfies(row -> {
                    assertThat(row)
                            .containsEntry("memory", "'" + start.strip() + ": gas, \"old\"")
                            .containsEntry("decision", "open");
                    assertThat(row.values()).noneMatch(cell -> cell.strip().matches("(?s)[=+@＝-].*"));
                });
    }

    @Test
    void norIsOneWhereSemicolonsPartTheCells() throws IOException {
        ledger = new OpenLedger(folder, "a|oven|gas;=1+1; @A1|2026-01-05", "b|oven|wood|2026-03-01");
        assertThat(written("findings.csv")).contains("gas;'=1+1;' @A1").doesNotContainPattern("; *[=@]");
    }

    @Test
    void aMemoryCannotTurnThePagesWordsAround() throws IOException {
        ledger = new OpenLedger(folder, "a|oven \u202Eleft|gas|2026-01-05", "b|oven \u202Eleft|wood|2026-03-01");
        assertThat(written("audit.html")).contains("oven left").doesNotContain("\u202E");
    }

    @Test
    void itNeverReplacesTheStore() throws IOException {
        ledger = new OpenLedger(folder, "a|oven|gas|2026-01-05");
        String before = Files.readString(ledger.file);
        assertThatThrownBy(() -> written("./memories.jsonl")).hasMessage("report.wouldReplace");
        assertThat(ledger.file).hasContent(before);
    }
}
