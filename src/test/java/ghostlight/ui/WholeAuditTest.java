package ghostlight.ui;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.app.Decisions;
import ghostlight.model.FileDiff;
import ghostlight.model.Finding;
import ghostlight.model.Slot;
import ghostlight.testing.Fixtures;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WholeAuditTest extends AppTest {
    @ParameterizedTest
    @CsvSource({"openclaw/workspace, openclaw/transcript.jsonl", "claude-code/memory, claude-code/transcript.jsonl"})
    void opensApprovesAppliesAndUndoesWithTheRightBytesEachTime(String fixture, String transcript) throws IOException {
        Path store = Fixtures.copy(fixture, folder);
        Map<String, String> original = Fixtures.bytesOf(store);
        launch();

        open(store, Fixtures.path(transcript));
        assertThat(Fixtures.bytesOf(store)).isEqualTo(original);
        assertThat(rules()).contains("ghost-memory", "stale-mention");

        click("#inbox .inbox-row");
        push(KeyCode.SHORTCUT, KeyCode.A);
        awaitNode("#selected-edits .removed-line");
        click("#approve");
        click("#apply");
        awaitNode("#patch");
        assertThat(Fixtures.bytesOf(store))
                .as("nothing is written before the person confirms")
                .isEqualTo(original);
        Map<String, String> expected = new TreeMap<>(original);
        for (FileDiff diff : store().session().changes().preview(Decisions.approvedIn(store().decisions()))) {
            expected.compute(
                    diff.file(),
                    (file, old) -> diff.after() == null
                            ? null
                            : new String(diff.after().getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1));
        }

        click("#sheet-confirm");
        awaitText("#toasts", "written to the store");
        awaitAudit();
        assertThat(Fixtures.bytesOf(store)).isEqualTo(expected).isNotEqualTo(original);
        assertThat(rules()).doesNotContain("ghost-memory");
        assertThat(store().audit().analysis().slots()).anyMatch(Slot::changed);
        assertThat(waitingRules())
                .as("a fix also settles the conversations that it would have saved")
                .doesNotContain("stale-mention");

        click("#go-history");
        click("#undo");
        awaitText("#transactions", "Undid");
        assertThat(Fixtures.bytesOf(store)).isEqualTo(original);
        awaitAudit();
        assertThat(waitingRules()).contains("ghost-memory", "stale-mention");
    }

    private List<String> waitingRules() {
        return onFx(() -> store().audit().findings().stream()
                .filter(finding -> !store().decisions().containsKey(finding.id()))
                .map(Finding::rule)
                .toList());
    }

    private List<String> rules() {
        return onFx(() -> store().audit().findings().stream().map(Finding::rule).toList());
    }
}
