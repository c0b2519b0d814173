package ghostlight.report;

import static ghostlight.report.Html.element;
import static ghostlight.report.Html.message;
import static ghostlight.report.Html.text;

import ghostlight.drawing.Words;
import ghostlight.model.AuditSummary;
import ghostlight.model.Severity;
import java.util.List;

/** The top of the report: health at a glance, what was checked, and the trend. */
final class SummaryPart {
    private static final int MOST_AUDITS = 12;

    private SummaryPart() {}

    static Html glance(Health health, Coverage coverage) {
        Html tiles = element(
                "div.tiles",
                tile("high", health.findings(Severity.HIGH), "screen.tile.high"),
                tile("medium", health.findings(Severity.MEDIUM), "screen.tile.medium"),
                tile("low", health.findings(Severity.LOW), "screen.tile.low"),
                tile("low", health.questions(), "report.tile.questions"),
                tile("medium", coverage.haunted(), "screen.tile.haunted"),
                coverage.queries() == 0
                        ? Html.NOTHING
                        : tile("high", coverage.staleAnswers(), "screen.tile.staleAnswers"));
        return Html.section(
                "report.glance",
                element("p.lead", message("report.headline", health.findings())),
                tiles,
                element("p", message("report.checked", coverage.memories(), coverage.slots(), coverage.queries())),
                element("p.muted", message("screen.checked.engine", coverage.engine())),
                coverage.notices().isEmpty()
                        ? Html.NOTHING
                        : element(
                                "p",
                                message("report.notices", coverage.notices().size())));
    }

    static Html trend(List<AuditSummary> all) {
        if (all.size() < 2) {
            return Html.section("screen.trend", element("p.muted", message("report.trend.none")));
        }
        List<AuditSummary> audits = all.subList(Math.max(0, all.size() - MOST_AUDITS), all.size());
        double most = Math.max(
                1, audits.stream().mapToInt(AuditSummary::findings).max().orElse(0));
        Html table = Html.table(
                List.of("screen.column.date", "screen.memories", "screen.tile.high", "report.findings"),
                audits.stream()
                        .map(audit -> List.of(
                                text(Words.day(audit.time())),
                                message("screen.number", audit.memories()),
                                message("screen.number", audit.high()),
                                element(
                                        "div.gauge",
                                        element("b", message("screen.number", audit.findings())),
                                        element("div", Html.bar(audit.findings() / most))))));
        return Html.section("screen.trend", element("div.trend", table));
    }

    private static Html tile(String tone, long count, String nameKey) {
        return element(
                "div.tile." + (count == 0 ? "low" : tone),
                element("b", message("screen.number", count)),
                message(nameKey));
    }
}
