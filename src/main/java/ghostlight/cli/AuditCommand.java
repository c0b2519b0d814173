package ghostlight.cli;

import ghostlight.app.Session;
import ghostlight.cli.reading.LlmOptions;
import ghostlight.model.Audit;
import ghostlight.model.Background;
import ghostlight.model.Finding;
import ghostlight.model.Severity;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "audit",
        description =
                "Report what is stale. Writes nothing in STORE, unless it has an interrupted write-back to recover.")
final class AuditCommand extends StoreCommand {
    @Option(
            names = "--fail-on",
            paramLabel = "high|medium|low",
            description = "Exit with 1 if a finding is at least this severe.")
    @Nullable
    Severity failOn;

    @Mixin
    final LlmOptions llm = new LlmOptions();

    @Override
    protected int run(Invocation invocation, Session session) {
        llm.readIfChosen(invocation, session);
        Audit audit = invocation.audit(session);
        List<Finding> findings = session.decisions().notRejected(audit);
        try (Background<Boolean> recording = Background.run(() -> session.record(audit, findings))) {
            if (invocation.wantsJson()) {
                invocation.printJson(json -> new AuditJson(json, audit).write(findings));
            } else {
                new AuditText(invocation.console(), audit).print(findings);
            }
            recording.get();
        }
        Severity threshold = failOn;
        boolean reached = threshold != null
                && findings.stream().anyMatch(finding -> finding.severity().compareTo(threshold) <= 0);
        return reached ? ExitStatus.FAIL_ON_REACHED : ExitStatus.DONE;
    }
}
