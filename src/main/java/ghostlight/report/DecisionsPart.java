package ghostlight.report;

import static ghostlight.report.Html.element;
import static ghostlight.report.Html.message;
import static ghostlight.report.Html.text;

import ghostlight.drawing.Words;
import ghostlight.model.Decision;
import ghostlight.model.Finding;
import ghostlight.model.Transaction;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What a person has decided about the present findings, and the fixes that were written to the store and still stand. */
final class DecisionsPart {
    private static final int MOST_ROWS = 200;

    private DecisionsPart() {}

    static Html of(Report report) {
        Stream<Row> decided = report.audit().findings().stream()
                .flatMap(finding -> Stream.ofNullable(report.decisions().get(finding.id()))
                        .map(decision -> new Row(
                                decision.madeAt(),
                                keyOf(finding, decision),
                                () -> text(report.wordsOf(finding, finding.message())))));
        Stream<Row> applied = report.history().stream()
                .filter(Transaction::undoable)
                .flatMap(transaction -> transaction.edits().stream()
                        .filter(edit ->
                                !transaction.undone().contains(edit.target().id()))
                        .map(edit -> new Row(
                                transaction.time(), "report.decision.applied", () -> FindingsPart.fix(edit, report))));
        List<Row> rows = Stream.concat(decided, applied)
                .sorted(Comparator.comparing(Row::time).reversed())
                .toList();
        if (rows.isEmpty()) {
            return Html.section("report.decisions", element("p.muted", message("report.decisions.none")));
        }
        Html table = Html.table(
                List.of("screen.column.date", "report.decision", "report.decision.about"),
                rows.stream()
                        .limit(MOST_ROWS)
                        .map(row -> List.of(text(Words.day(row.time)), message(row.kindKey), row.about.get())));
        return Html.section(
                "report.decisions",
                element("div.decisions", table),
                rows.size() > MOST_ROWS
                        ? element("p.muted", message("picture.crowd.more", rows.size() - MOST_ROWS))
                        : Html.NOTHING);
    }

    private static String keyOf(Finding finding, Decision decision) {
        return switch (decision.kind()) {
            case APPROVED -> "report.decision.approved";
            case REJECTED -> finding.isQuestion() ? "ui.decide.stillTrue" : "report.decision.rejected";
            case SNOOZED -> "report.decision.snoozed";
            case SETTLED -> "ui.decided.settled";
        };
    }

    private record Row(Instant time, String kindKey, Supplier<Html> about) {}
}
