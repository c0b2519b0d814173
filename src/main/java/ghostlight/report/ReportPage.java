package ghostlight.report;

import static ghostlight.report.Html.element;
import static ghostlight.report.Html.message;
import static ghostlight.report.Html.text;

import ghostlight.drawing.Words;
import ghostlight.i18n.Messages;
import ghostlight.model.Audit;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** The report as one HTML file, which loads nothing and runs nothing. */
final class ReportPage {
    private static final String FRAME = """
            <!DOCTYPE html>
            <html lang="%s">
            <head>
            <meta charset="utf-8">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            %s
            <style>
            %s</style>
            </head>
            %s
            </html>
            """;

    private ReportPage() {}

    static String of(Report report) throws IOException {
        Audit audit = report.audit();
        // The name alone: the path would tell a stranger about this computer.
        Html title =
                message("report.title", Words.fileName(audit.store().location().toString()));
        Health health = Health.of(audit, report.decisions());
        Html body = element(
                "body",
                element(
                        "header",
                        element("h1", title),
                        element(
                                "p.muted",
                                text(Messages.text(audit.store().kindName()) + " · " + Words.day(audit.now())))),
                SummaryPart.glance(health, Coverage.of(audit)),
                SummaryPart.trend(report.trend()),
                SlotsPart.of(report, health),
                FindingsPart.open(report),
                DecisionsPart.of(report),
                element("footer.muted", message("report.footer")));
        return framed(title, body);
    }

    static String framed(Html title, Html body) throws IOException {
        return FRAME.formatted(
                Messages.text("report.language"), element("title", title).markup(), stylesheet(), body.markup());
    }

    private static String stylesheet() throws IOException {
        try (InputStream in = Objects.requireNonNull(ReportPage.class.getResourceAsStream("page.css"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
