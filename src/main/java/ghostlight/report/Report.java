package ghostlight.report;

import ghostlight.app.Session;
import ghostlight.i18n.Messages;
import ghostlight.language.Redactions;
import ghostlight.model.Audit;
import ghostlight.model.AuditSummary;
import ghostlight.model.Decision;
import ghostlight.model.Edit;
import ghostlight.model.Finding;
import ghostlight.model.GhostlightException;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Suggestion;
import ghostlight.model.Transaction;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What a report tells.
 *
 * @param decisions by the id of the finding
 * @param trend oldest first
 */
public record Report(
        Audit audit, Map<String, Decision> decisions, List<AuditSummary> trend, List<Transaction> history) {
    /** Reads the workspace and the store's history. */
    public static Report of(Session session, Audit audit) {
        return new Report(
                audit,
                session.decisions().of(audit),
                session.trend().list(),
                session.changes().history());
    }

    /** Writes the findings as CSV if the file's name ends so, and else the page. It never replaces what was audited. */
    public static void write(Session session, Audit audit, Path file) {
        try {
            if (isAudited(file, session, audit)) {
                throw new GhostlightException(Message.of("report.wouldReplace", file.toString()));
            }
            Report report = of(session, audit);
            boolean csv = file.toString().toLowerCase(Locale.ROOT).endsWith(".csv");
            Files.write(file, (csv ? FindingsCsv.of(report) : ReportPage.of(report)).getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new GhostlightException(Message.of("picture.export.failed", file.toString(), e.toString()), e);
        }
    }

    private static boolean isAudited(Path file, Session session, Audit audit) throws IOException {
        if (!Files.exists(file)) {
            return false;
        }
        Set<Path> audited = new HashSet<>(session.options().transcripts());
        audited.add(audit.store().location());
        audit.analysis().memories().forEach(memory -> audited.add(session.fileOf(memory)));
        audit.conversations().forEach(conversation -> audited.add(Path.of(conversation.file())));
        for (Path other : audited) {
            if (Files.exists(other) && Files.isSameFile(file, other)) {
                return true;
            }
        }
        return false;
    }

    List<Memory> memories(List<String> ids) {
        return ids.stream()
                .flatMap(id -> audit.analysis().findMemory(id).stream())
                .toList();
    }

    String wordsOf(Memory memory, String text) {
        return new Redactions(audit.analysis()).textOf(memory, text);
    }

    String wordsOf(Finding finding, Message message) {
        return Messages.text(new Redactions(audit.analysis()).of(finding).apply(message));
    }

    /** What the person approved, or else what is suggested. */
    List<Edit> editsOf(Finding finding) {
        return Optional.ofNullable(decisions.get(finding.id()))
                .map(Decision::approved)
                .or(() -> Optional.ofNullable(finding.suggestion()))
                .map(Suggestion::edits)
                .orElse(List.of());
    }
}
