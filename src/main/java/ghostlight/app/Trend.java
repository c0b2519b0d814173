package ghostlight.app;

import ghostlight.model.Audit;
import ghostlight.model.AuditSummary;
import ghostlight.model.Finding;
import ghostlight.model.Severity;
import ghostlight.workspace.AuditLog;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** How a store's findings have moved over its audits. */
public final class Trend {
    private final AuditLog log;
    private final Decisions decisions;

    Trend(AuditLog log, Decisions decisions) {
        this.log = log;
        this.decisions = decisions;
    }

    /** Oldest first. */
    public List<AuditSummary> list() {
        return log.list();
    }

    /** Call after each audit that a person or a script asked for; one that changes no count adds nothing. */
    public void add(Audit audit) {
        add(audit, decisions.notRejected(audit));
    }

    /** For a caller that already has the findings that nobody rejected. */
    void add(Audit audit, List<Finding> open) {
        Map<Severity, Long> bySeverity = open.stream()
                .filter(finding -> !finding.isQuestion())
                .collect(Collectors.groupingBy(Finding::severity, Collectors.counting()));
        long memories = audit.memoriesChecked();
        long ghosts = open.stream()
                .filter(finding -> finding.rule().equals("ghost-memory"))
                .flatMap(finding -> finding.memories().stream())
                .distinct()
                .count();
        log.add(new AuditSummary(
                audit.now(),
                (int) memories,
                (int) ghosts,
                bySeverity.getOrDefault(Severity.HIGH, 0L).intValue(),
                bySeverity.getOrDefault(Severity.MEDIUM, 0L).intValue(),
                bySeverity.getOrDefault(Severity.LOW, 0L).intValue(),
                (int) open.stream().filter(Finding::isQuestion).count()));
    }
}
