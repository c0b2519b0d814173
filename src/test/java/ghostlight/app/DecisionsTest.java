package ghostlight.app;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.model.Audit;
import ghostlight.model.Correction;
import ghostlight.model.Decision;
import ghostlight.model.Finding;
import ghostlight.model.Progress;
import ghostlight.model.Receipt;
import ghostlight.model.Suggestion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DecisionsTest {
    private static final String LEDGER = """
            {"text":"Ana lives in a small flat in Lisbon","time":"2026-01-05","slot":"home city","value":"Lisbon"}
            {"text":"Ana lives in Denver","time":"2026-03-02","slot":"home city","value":"Denver"}
            """;

    @TempDir
    Path folder;

    private Path store;
    private Session session;
    private Audit audit;

    @BeforeEach
    void open() throws IOException {
        store = folder.resolve("memories.jsonl");
        Files.writeString(folder.resolve("talk.log"), """
                {"conversation":"c","time":"2026-04-01T10:00:00Z","role":"user","content":"What is my home city?"}
                {"conversation":"c","time":"2026-04-01T10:00:05Z","role":"assistant","content":"Lisbon."}
                """);
        restartWith(LEDGER);
    }

    @Test
    void aRejectionSurvivesARestartAndARewording() throws IOException {
        Finding rejected = finding("ghost-memory");
        session.decisions().reject(audit, List.of(rejected));

        restartWith(LEDGER.replace("a small flat", "a small rented flat"));

        assertThat(finding("ghost-memory").id()).isNotEqualTo(rejected.id());
        assertThat(session.decisions().notRejected(audit))
                .extracting(Finding::rule)
                .doesNotContain("ghost-memory");
        assertThat(session.decisions().takeBack(audit, List.of(finding("ghost-memory"))))
                .isEmpty();
    }

    @Test
    void aRejectionDoesNotHideAnotherOldValue() throws IOException {
        session.decisions().reject(audit, List.of(finding("ghost-memory")));

        restartWith(LEDGER.replace("Lisbon", "Porto"));

        assertThat(session.decisions().of(audit)).isEmpty();
    }

    @Test
    void anEditedApprovalSurvivesARestartAndEndsWhenApplied() throws IOException {
        Finding ghost = finding("ghost-memory");
        session.decisions()
                .approve(
                        audit,
                        ghost,
                        Suggestion.of(List.of(
                                ghost.suggestion().edits().get(0).withText("Ana lives in a small flat in Denver"))));

        restartWith(LEDGER);
        Receipt receipt =
                session.changes().apply(Decisions.approvedIn(session.decisions().of(audit)), false);

        assertThat(Files.readString(store))
                .contains("Ana lives in a small flat in Denver")
                .doesNotContain("Lisbon");
        assertThat(session.audit(Progress.NONE).findings())
                .extracting(Finding::rule)
                .doesNotContain("ghost-memory");
        session.changes().undo(receipt.transaction().id(), Set.of(), false);
        assertThat(session.decisions().of(session.audit(Progress.NONE))).isEmpty();
    }

    @Test
    void anApprovalLapsesWhenItsMemoryChanges() throws IOException {
        session.decisions().approve(audit, List.of(finding("ghost-memory")));

        restartWith(LEDGER.replace("a small flat", "a large flat"));

        assertThat(session.decisions().of(audit)).isEmpty();
    }

    @Test
    void aStaleAnswerAndItsGhostShareOneApproval() {
        Map<String, Decision> decisions = session.decisions().approve(audit, List.of(finding("stale-answer")));

        assertThat(decisions).containsKey(finding("ghost-memory").id());
        assertThat(Decisions.approvedIn(decisions))
                .containsExactly(finding("ghost-memory").suggestion());
        assertThat(session.decisions().takeBack(audit, List.of(finding("ghost-memory"))))
                .isEmpty();
    }

    @Test
    void aSnoozeEnds() {
        List<Finding> ghost = List.of(finding("ghost-memory"));

        assertThat(session.decisions().snooze(audit, ghost, Instant.now().plusSeconds(3600)))
                .containsKey(ghost.get(0).id());
        assertThat(session.decisions().snooze(audit, ghost, Instant.now().minusSeconds(1)))
                .isEmpty();
    }

    @Test
    void aCorrectionOverrulesTheNextAudit() {
        session.correct(
                Correction.manyValued(audit.analysis().slots().iterator().next()));
        assertThat(session.audit(Progress.NONE).findings())
                .extracting(Finding::rule)
                .doesNotContain("ghost-memory");

        session.takeBack(session.corrections().get(0));
        assertThat(session.audit(Progress.NONE).findings())
                .extracting(Finding::rule)
                .contains("ghost-memory");
    }

    private void restartWith(String ledger) throws IOException {
        Files.writeString(store, ledger);
        session =
                Ghostlight.in(folder.resolve("home")).open(AuditOptions.of(store, List.of(folder.resolve("talk.log"))));
        audit = session.audit(Progress.NONE);
    }

    private Finding finding(String rule) {
        return audit.findings().stream()
                .filter(finding -> finding.rule().equals(rule))
                .findFirst()
                .orElseThrow();
    }
}
