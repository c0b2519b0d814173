package ghostlight.ui.overview;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.model.Audit;
import ghostlight.model.Finding;
import ghostlight.model.Progress;
import ghostlight.ui.lists.OpenLedger;
import ghostlight.ui.memories.MemoryFilter;
import ghostlight.ui.shared.FakeShell;
import ghostlight.ui.shared.FindingFilter;
import ghostlight.ui.shared.Target;
import ghostlight.ui.shared.WindowTest;
import ghostlight.ui.slots.SlotFilter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OverviewScreenTest extends WindowTest {
    @TempDir
    Path folder;

    private OpenLedger ledger;

    private void open(String... records) throws IOException {
        ledger = new OpenLedger(folder, records);
        ledger.fake.session.trend().add(ledger.fake.audit());
        show(() -> new OverviewView(ledger.fake.shell()));
    }

    private String textOf(String selector) {
        return onFx(() -> lookup(selector).queryLabeled().getText());
    }

    @Test
    void numbersLeadToWhatTheyCount() throws IOException {
        open("a|oven|gas|2026-01-05", "b|oven|wood|2026-03-01", "k|kettle|copper|2026-01-01");
        Finding ghost = ledger.fake.audit().findings().get(0);
        String tile = "#tile-" + ghost.severity().name().toLowerCase(Locale.ROOT);
        assertThat(lookup(tile).query().getAccessibleText()).endsWith(": 1");
        clickOn(tile).clickOn("#tile-haunted").clickOn(".risk-name").clickOn("3 memories");
        assertThat(ledger.fake.shown)
                .containsExactly(
                        new Target.SomeFindings(FindingFilter.ALL.withSeverity(ghost.severity())),
                        new Target.Filtered(Target.SLOTS, SlotFilter.HAUNTED),
                        new Target.OneSlot(ghost.slotId()),
                        new Target.Filtered(Target.MEMORIES, MemoryFilter.IN_THE_STORE));
    }

    @Test
    void aDecisionAndANewAuditShowAtOnce() throws IOException {
        open("a|oven|gas|2026-01-05", "b|oven|wood|2026-03-01");
        FakeShell fake = ledger.fake;
        interact(() -> fake.decisions.set(
                fake.session.decisions().reject(fake.audit(), fake.audit().findings())));
        assertThat(textOf("#overview-headline")).isEqualTo("You have decided on every finding");
        Audit next = fake.session.audit(Progress.NONE);
        fake.session.trend().add(next);
        interact(() -> fake.audit.set(next));
        assertThat(textOf("#overview-trend > .label")).endsWith("fewer than at the audit before.");
    }

    @Test
    void withNoFindingsItSaysWhatItCheckedAndWhatItDidNot() throws IOException {
        open("k|kettle|copper|2026-01-01");
        assertThat(textOf("#overview-headline")).isEqualTo("These checks found nothing");
        assertThat(lookup("#tile-stale-answers").query().getAccessibleText()).contains("Not checked");
    }
}
