package ghostlight.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import ghostlight.model.Audit;
import ghostlight.model.AuditSummary;
import ghostlight.model.Check;
import ghostlight.model.Decision;
import ghostlight.model.Edit;
import ghostlight.model.Finding;
import ghostlight.model.Memory;
import ghostlight.model.Mutes;
import ghostlight.model.Progress;
import ghostlight.model.Slot;
import ghostlight.testing.Fixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The fixture was written by the release that had workspace format 1. Never write it again: migrate it. */
class ReleasedWorkspaceTest {
    private Path store;
    private Ghostlight app;
    private Session session;

    @BeforeEach
    void open(@TempDir Path folder) throws IOException, SQLException {
        Path home = Fixtures.copy("workspace-v1", folder);
        store = home.resolve("memories.jsonl");
        pointAtTheCopy(home);
        app = Ghostlight.in(home);
        session = app.open(AuditOptions.of(store, List.of()).withNow(Instant.parse("2026-03-01T00:00:00Z")));
    }

    @AfterEach
    void close() {
        session.close();
    }

    @Test
    void decisionsStillBelongToTheirFindings() {
        Audit audit = session.audit(Progress.NONE);
        Map<String, Decision> decisions = session.decisions().of(audit);

        assertThat(audit.notices()).isEmpty();
        assertThat(audit.findings())
                .filteredOn(finding -> finding.rule().equals("ghost-memory") && decisions.containsKey(finding.id()))
                .extracting(
                        Finding::memories,
                        finding -> decisions.get(finding.id()).kind())
                .containsExactlyInAnyOrder(
                        tuple(List.of("m1"), Decision.Kind.REJECTED),
                        tuple(List.of("m3"), Decision.Kind.APPROVED),
                        tuple(List.of("m5"), Decision.Kind.SNOOZED));
        assertThat(Decisions.approvedIn(decisions).stream().flatMap(approved -> approved.edits().stream()))
                .extracting(Edit::newText)
                .containsExactlyInAnyOrder(null, "Never prune the plum in winter");
    }

    @Test
    void correctionsChecksAndChoicesAreWhole() {
        Audit audit = session.audit(Progress.NONE);

        assertThat(audit.analysis().slots()).extracting(Slot::name).contains("日常饮品");
        assertThat(audit.upkeep().isPinned(memory(audit, "m9"))).isTrue();
        assertThat(audit.upkeep().checksOf(memory(audit, "m10")))
                .extracting(Check::context, Check::newText)
                .containsExactly(tuple("They said Saturdays.", "Compost is turned on Saturdays"));
        assertThat(session.mutes()).isEqualTo(new Mutes(Set.of("duplicate"), Set.of("drafts")));
        assertThat(session.trend().list()).extracting(AuditSummary::memories).containsExactly(11);
        assertThat(app.recent()).extracting(AuditOptions::store).containsExactly(store);
        assertThat(app.setting("theme")).contains("dark");
    }

    @Test
    void theLastReviewIsStillTheMarkForWhatIsNew() throws IOException {
        Files.writeString(store, Files.readString(store).replaceAll(".*cellar.*\n", ""));

        Audit audit = session.audit(Progress.NONE);

        assertThat(audit.sinceLastTime().reviewedAt()).isNotNull();
        assertThat(audit.sinceLastTime().added()).isEmpty();
        assertThat(audit.findings())
                .extracting(Finding::rule, Finding::memories)
                .contains(tuple("vanished", List.of("m11")));
    }

    private static Memory memory(Audit audit, String id) {
        return audit.analysis().findMemory(id).orElseThrow();
    }

    /** Rows name their store by its absolute path. */
    private void pointAtTheCopy(Path home) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:h2:" + home.resolve("workspace"), "", "");
                Statement statement = connection.createStatement()) {
            statement.execute("SET REFERENTIAL_INTEGRITY FALSE");
            ResultSet tables = statement.executeQuery(
                    "SELECT table_name FROM information_schema.columns WHERE column_name = 'STORE'");
            while (tables.next()) {
                try (PreparedStatement update =
                        connection.prepareStatement("UPDATE " + tables.getString(1) + " SET store = ?")) {
                    update.setString(1, store.toString());
                    update.executeUpdate();
                }
            }
            statement.execute("SET REFERENTIAL_INTEGRITY TRUE");
        }
    }
}
