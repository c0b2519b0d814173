package ghostlight.mcp;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.app.AuditOptions;
import ghostlight.cli.reading.StudioStore;
import ghostlight.testing.Fixtures;
import ghostlight.ui.AppTest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class AgentBesideWindowTest extends AppTest {
    @Test
    void whatTheAgentReportsAppearsInTheOpenWindowAndWaitsForAPerson() throws IOException {
        Path store = StudioStore.writeIn(folder);
        Map<String, String> original = Fixtures.bytesOf(store);
        launch();
        interact(() -> window.opener().open(AuditOptions.of(store, List.of())));
        awaitNode("#go-findings");
        awaitAudit();

        try (Agent agent = new Agent(store, folder.resolve("home"))) {
            assertThat(agent.call(
                            "report_memory",
                            Map.of(
                                    "memory",
                                    "- The landlord is called Odile",
                                    "verdict",
                                    "needs_update",
                                    "context",
                                    "The user said Remy bought the building",
                                    "new_text",
                                    "The landlord is called Remy")))
                    .contains("waits in the inbox");
            awaitText("#inbox", "The agent reports");

            String packet = agent.call("get_review_packet", Map.of());
            assertThat(agent.call("answer_review_packet", Map.of("answer", StudioStore.replyTo(packet))))
                    .contains("get_review_packet");
            await(() -> store().audit().findings().stream()
                    .anyMatch(finding -> finding.rule().equals("ghost-memory")));
            assertThat(agent.call("get_review_packet", Map.of())).contains("wait for a person in Ghostlight: 2");
            assertThat(onFx(() -> store().decisions())).isEmpty();
            assertThat(Fixtures.bytesOf(store)).isEqualTo(original);

            awaitAudit();
            click("#inbox .inbox-row");
            push(KeyCode.SHORTCUT, KeyCode.A);
            awaitText("#selection", "selected");
            click("#approve");
            click("#apply");
            click("#sheet-confirm");
            awaitText("#toasts", "written to the store");
            assertThat(store.resolve("MEMORY.md")).content().contains("Remy", StudioStore.FRESH);
            assertThat(agent.call("check_memory", Map.of("memory", StudioStore.STALE)))
                    .startsWith("outdated");
        }
    }
}
