package ghostlight.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import ghostlight.app.AuditOptions;
import ghostlight.app.Ghostlight;
import ghostlight.app.Session;
import ghostlight.model.Audit;
import ghostlight.model.Finding;
import ghostlight.model.Progress;
import ghostlight.model.Query;
import ghostlight.model.Severity;
import ghostlight.testing.Fixtures;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whole audits of what the real hosts wrote. */
class MisledAgentTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "openclaw/workspace, openclaw/transcript.jsonl, 8080",
        "openclaw/workspace, openclaw/transcript-excerpt.sqlite, 8080",
        "claude-code/memory, claude-code/transcript.jsonl, Lisbon"
    })
    void theStaleRecallAndAnswerShowUntilTheirSourceIsFixed(String store, String transcript, String oldValue)
            throws IOException {
        AuditOptions options = AuditOptions.of(Fixtures.copy(store, folder), List.of(Fixtures.path(transcript)));
        try (Session session = Ghostlight.in(folder.resolve("home")).open(options)) {
            Audit audit = session.audit(Progress.NONE);
            List<Finding> findings = aboutQueries(audit);

            assertThat(audit.queries())
                    .extracting(Query::turn, Query::answer)
                    .containsExactly(tuple(1, Query.Answer.STALE));
            assertThat(findings)
                    .extracting(Finding::rule, Finding::severity)
                    .containsExactly(tuple("stale-answer", Severity.HIGH), tuple("stale-mention", Severity.HIGH));
            assertThat(findings.get(1).mentions())
                    .allMatch(mention -> mention.recalled() && mention.value().equals(oldValue));
            assertThat(audit.findings())
                    .anyMatch(ghost -> ghost.rule().equals("ghost-memory")
                            && findings.get(0).suggestion().equals(ghost.suggestion()));

            session.changes().apply(List.of(findings.get(0).suggestion()), false);

            assertThat(aboutQueries(session.audit(Progress.NONE))).hasSize(2).allSatisfy(finding -> {
                assertThat(finding.message().key()).isEqualTo("talk.fixed");
                assertThat(finding.suggestion()).isNull();
            });
        }
    }

    private static List<Finding> aboutQueries(Audit audit) {
        return audit.findings().stream()
                .filter(finding -> finding.query() != null)
                .toList();
    }
}
