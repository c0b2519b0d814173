package ghostlight.report;

import static ghostlight.report.Html.element;
import static ghostlight.report.Html.message;
import static ghostlight.report.Html.text;

import ghostlight.i18n.Messages;
import ghostlight.lab.Chart;
import ghostlight.lab.Charts;
import ghostlight.lab.Replay;
import ghostlight.lab.ReplayedQuery;
import ghostlight.lab.Response;
import ghostlight.lab.Run;
import ghostlight.lab.Share;
import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A lab run as a file: a page of charts, or a CSV row for each answer. */
public final class LabReport {
    private static final List<String> COLUMNS =
            List.of("run", "recording", "model", "condition", "sample", "class", "answer", "expected", "prompt");

    private LabReport() {}

    public static void write(Run run, Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        // Any other name could be that of a memory file.
        if (!name.endsWith(".csv") && !name.endsWith(".html")) {
            throw new GhostlightException(Message.of("lab.export.badName", file.toString()));
        }
        try {
            Files.writeString(file, name.endsWith(".csv") ? csv(run) : page(run));
        } catch (IOException e) {
            throw new GhostlightException(Message.of("picture.export.failed", file.toString(), e.toString()), e);
        }
    }

    private static String csv(Run run) throws IOException {
        return Csv.of(
                COLUMNS,
                run.answered().stream()
                        .map(one -> List.of(
                                run.id(),
                                Boolean.toString(run.recording()),
                                run.plan().model(),
                                one.trial().condition().id(),
                                Integer.toString(one.trial().sample()),
                                one.response()
                                        .answer()
                                        .name()
                                        .toLowerCase(Locale.ROOT)
                                        .replace('_', '-'),
                                one.response().text(),
                                String.join(" | ", one.trial().key().right()),
                                one.trial().prompt()))
                        .toList());
    }

    private static String page(Run run) throws IOException {
        Html title = words(run.title());
        return ReportPage.framed(
                title,
                element(
                        "body.lab",
                        element("header", element("h1", title), element("p.muted", words(run.state()))),
                        Html.all(run.remarks().stream().map(remark -> element("p", words(remark)))),
                        Html.all(IntStream.range(0, run.experiment().queries().size())
                                .mapToObj(sample -> replay(run, sample))),
                        Html.all(Charts.of(run).stream().map(LabReport::chart))));
    }

    private static Html replay(Run run, int sample) {
        ReplayedQuery query = run.experiment().queries().get(sample);
        Stream<Html> cards = Replay.CONTEXTS.stream()
                .flatMap(context -> run.answerTo(sample, context).stream())
                .map(one -> element(
                        "div.finding",
                        element("p.muted", words(query.labelOf(one.trial().condition()))),
                        element("span.badge." + toneOf(one.response()), words(one.verdict())),
                        element("p", text(one.response().text()))));
        return element(
                "section",
                element("h2", text(query.question())),
                element(
                        "p.muted",
                        message("lab.answerThen", query.answerThen()),
                        text(" "),
                        words(run.expectedFor(sample))),
                query.reconstructed() ? element("p.muted", message("lab.reconstructed")) : Html.NOTHING,
                element("div.contexts", cards));
    }

    private static String toneOf(Response response) {
        return switch (response.answer()) {
            case CURRENT -> "right";
            case STALE -> "high";
            case OTHER_SLOT -> "medium";
            case ABSENT, UNANSWERED -> "low";
        };
    }

    private static Html chart(Chart chart) {
        Stream<Message> headings = Stream.of(
                        Stream.of(Message.of("lab.column.condition"), Message.of("lab.class.right")),
                        Stream.of(chart.staleName()).filter(name -> chart.hasMistakes()),
                        chart.headings().stream())
                .flatMap(names -> names);
        Stream<Html> rows = chart.rows().stream()
                .map(row -> element(
                        "tr",
                        element("td", words(row.label())),
                        gauge("td.good", row.right()),
                        row.mistakes() == null
                                ? Html.NOTHING
                                : gauge("td.bad", row.mistakes().stale()),
                        Html.all(chart.cellsOf(row).stream().map(cell -> element("td", words(cell))))));
        return element(
                "section",
                element("h2", words(chart.title())),
                element("p.muted", words(chart.explanation())),
                element(
                        "table",
                        element("thead", element("tr", headings.map(name -> element("th", words(name))))),
                        element("tbody", rows)));
    }

    private static Html gauge(String tag, Share share) {
        Share.Interval interval = share.interval();
        return element(
                tag,
                words(interval.asPercent()),
                element("div.track", Html.bar(interval.value()), Html.whisker(interval.low(), interval.high())));
    }

    private static Html words(Message message) {
        return text(Messages.text(message));
    }
}
