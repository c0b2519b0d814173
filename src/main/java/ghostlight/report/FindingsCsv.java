package ghostlight.report;

import ghostlight.drawing.Words;
import ghostlight.i18n.Messages;
import ghostlight.model.Decision;
import ghostlight.model.Finding;
import ghostlight.model.Memory;
import ghostlight.model.Suggestion;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Every finding as a row. Column names and ids are the same in every language. */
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

    private static final int MOST_MEMORIES = 10;

    private FindingsCsv() {}

    static String of(Report report) throws IOException {
        return Csv.of(
                COLUMNS,
                report.audit().findings().stream()
                        .map(finding -> cellsOf(finding, report))
                        .toList());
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
}
