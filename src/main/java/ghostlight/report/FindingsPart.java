package ghostlight.report;

import static ghostlight.report.Html.element;
import static ghostlight.report.Html.message;
import static ghostlight.report.Html.text;

import ghostlight.drawing.Words;
import ghostlight.i18n.Messages;
import ghostlight.i18n.RuleNames;
import ghostlight.model.Edit;
import ghostlight.model.Finding;
import ghostlight.model.Memory;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;

/** The findings that wait for a decision, worst first, each with its evidence and its fix. */
final class FindingsPart {
    private static final int MOST_FINDINGS = 200;
    private static final int MOST_QUOTES = 3;

    private FindingsPart() {}

    static Html open(Report report) {
        List<Finding> open = report.audit().findings().stream()
                .filter(finding -> !finding.isQuestion() && !report.decisions().containsKey(finding.id()))
                .toList();
        if (open.isEmpty()) {
            return Html.NOTHING;
        }
        return Html.section(
                "report.open",
                Html.all(open.stream().limit(MOST_FINDINGS).map(finding -> of(finding, report))),
                open.size() > MOST_FINDINGS
                        ? element("p.muted", message("report.open.more", open.size() - MOST_FINDINGS))
                        : Html.NOTHING);
    }

    private static Html of(Finding finding, Report report) {
        String tone = finding.severity().name().toLowerCase(Locale.ROOT);
        return element(
                "article.finding",
                element(
                        "p",
                        element("span.badge." + tone, text(RuleNames.of(finding.severity()))),
                        element("b", text(RuleNames.ofRule(finding.rule())))),
                element("p", text(report.wordsOf(finding, finding.message()))),
                element(
                        "dl",
                        quotes(
                                "screen.column.text",
                                report.memories(finding.memories()),
                                memory -> quote(memory, memory.text(), report)),
                        quotes(
                                "report.evidence",
                                report.memories(finding.evidence()),
                                memory -> quote(memory, memory.text(), report)),
                        quotes("report.fix", report.editsOf(finding), edit -> fix(edit, report))));
    }

    static Html fix(Edit edit, Report report) {
        String newText = edit.newText();
        String words = newText == null
                ? Messages.text(
                        "report.fix.retire",
                        Words.line(report.wordsOf(edit.target(), edit.target().text())))
                : Messages.text(
                        edit.oldText() == null ? "report.fix.add" : "report.fix.rewrite",
                        Words.line(report.wordsOf(edit.target(), newText)));
        return placed(words, edit.target());
    }

    private static Html quote(Memory memory, String words, Report report) {
        return placed(Words.line(report.wordsOf(memory, words)), memory);
    }

    private static Html placed(String words, Memory memory) {
        return Html.all(Stream.of(
                text(words + " "), element("span.place", text(memory.place().toString()))));
    }

    private static <T> Html quotes(String nameKey, List<T> items, Function<T, Html> shown) {
        if (items.isEmpty()) {
            return Html.NOTHING;
        }
        return Html.all(Stream.of(
                element("dt", message(nameKey)),
                Html.all(items.stream().limit(MOST_QUOTES).map(item -> element("dd", shown.apply(item)))),
                items.size() > MOST_QUOTES
                        ? element("dd.muted", message("picture.crowd.more", items.size() - MOST_QUOTES))
                        : Html.NOTHING));
    }
}
