package ghostlight.ui.apply;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.app.Changes;
import ghostlight.app.Decisions;
import ghostlight.model.AgentMustStopException;
import ghostlight.model.Edit;
import ghostlight.model.Finding;
import ghostlight.model.Message;
import ghostlight.model.Receipt;
import ghostlight.model.Suggestion;
import ghostlight.ui.AppTest;
import ghostlight.ui.Ledgers;
import ghostlight.ui.shared.FakeShell;
import ghostlight.ui.shared.Target;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class WriteBacksTest extends AppTest {
    private Path ledger;
    private String original;

    @BeforeEach
    void approveAll() throws IOException {
        ledger = Ledgers.threeGhosts(folder);
        original = Files.readString(ledger);
        launch();
        open(ledger);
        interact(() -> store().decide((decisions, audit) -> decisions.approve(audit, audit.findings())));
        awaitText("#approved-count", "3 changes");
    }

    @Test
    void aMemoryThatTheAgentChangedIsShownInBothVersionsAndNothingIsWritten() throws IOException {
        click("#apply");
        awaitNode("#patch");
        String changed = original.replace("Lives in Porto", "Lives in Porto on weekdays");
        Files.writeString(ledger, changed);

        click("#sheet-confirm");

        awaitText("#versions .added-line", "Lives in Porto on weekdays");
        assertThat(textOf("#versions .removed-line")).contains("Lives in Porto");
        assertThat(ledger).hasContent(changed);
    }

    @Test
    void anApprovalThatTheAgentOvertakesIsWithdrawnOutLoud() throws IOException {
        Files.writeString(ledger, original.replace("Lives in Porto", "Lives in Porto on weekdays"));

        awaitText("#toasts", "One approval was withdrawn");
        awaitText("#approved-count", "2 changes");
    }

    @Test
    void ofTwoClashingApprovalsThePersonKeepsOne() {
        interact(() -> store().decide((decisions, audit) -> decisions.approve(
                audit,
                audit.findings().stream()
                        .filter(finding -> finding.scope().equals("bo"))
                        .findFirst()
                        .orElseThrow(),
                Suggestion.of(List.of(Edit.rewrite(audit.analysis().memory("a1"), "Visits Porto"))))));

        click("#apply");
        awaitNode("#clash");
        assertThat(ledger).hasContent(original);
        click(".keep-side");
        click("#sheet-confirm");
        awaitText("#toasts", "2 changes were written");
    }

    @Test
    void historyRestoresOneMemoryAndPurgesAnother() throws IOException {
        click("#apply");
        click("#sheet-confirm");
        awaitText("#toasts", "3 changes were written");
        awaitAudit();
        List<Edit> edits = store().session().changes().history().get(0).edits().stream()
                .sorted(Comparator.comparingInt(edit -> edit.target().place().line()))
                .toList();
        click("#go-history");

        click(".undo-one");
        awaitText("#transactions", "Partly undone");
        awaitAudit();
        assertThat(store().audit().findings())
                .filteredOn(finding -> finding.rule().equals("ghost-memory"))
                .extracting(Finding::memories)
                .containsExactly(List.of(edits.get(0).target().id()));

        String purged = edits.get(1).target().text();
        awaitText(".diff", purged);
        interact(() -> visibleNodes()
                .filter(node -> node.getStyleClass().contains("purge"))
                .map(Button.class::cast)
                .toList()
                .get(1)
                .fire());
        assertThat(onFx(() -> stage.getScene().getFocusOwner().getId())).isEqualTo("sheet-cancel");
        click("#sheet-confirm");
        awaitText("#toasts", "purged");
        assertThat(store().session().changes().history().stream().flatMap(transaction -> transaction.edits().stream()))
                .noneMatch(edit -> edit.target().text().equals(purged));
    }

    @Test
    void aRetiredMemoryLeadsToItsEditInTheHistoryAndBackAgain() {
        List.of(Target.HISTORY, Target.FINDINGS).forEach(this::visit);
        click("#apply");
        click("#sheet-confirm");
        awaitText("#toasts", "3 changes were written");
        awaitAudit();
        visit(Target.MEMORIES);
        interact(() -> ((TextField) stage.getScene().lookup("#memories-search")).setText("Vim"));
        awaitText("#memory-text", "Vim");

        click("#memory-history");
        click(".undo-one");
        awaitText("#transactions", "Partly undone");
        assertThat(ledger).content().contains("Writes in Vim").doesNotContain("Porto");
        push(KeyCode.ALT, KeyCode.LEFT);
        awaitNode("#memories-table");
    }

    @Test
    void aDiskWithNoExchangeIsWrittenOnlyAfterThePersonConfirms() {
        List<Suggestion> approved = Decisions.approvedIn(store().decisions());
        BiFunction<Changes, Boolean, Receipt> onSuchADisk = (changes, stopped) -> {
            if (!stopped) {
                throw new AgentMustStopException(Message.of("ui.stop.title"));
            }
            return changes.apply(approved, true);
        };
        FakeShell person = new FakeShell(store().audit());
        WriteBacks writeBacks = new WriteBacks(store(), person.shell());
        List<Receipt> receipts = new ArrayList<>();

        person.confirms = false;
        interact(() -> writeBacks.write(onSuchADisk, false, receipts::add));
        await(() -> person.asked.contains("Stop the agent first"));
        awaitAudit();
        assertThat(ledger).hasContent(original);

        person.confirms = true;
        interact(() -> writeBacks.write(onSuchADisk, false, receipts::add));
        await(() -> receipts.size() == 1);
        assertThat(ledger).content().isNotEqualTo(original);
    }
}
