package ghostlight.ui.overview;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.drawing.Stories;
import ghostlight.model.Audit;
import ghostlight.model.Finding;
import ghostlight.model.Message;
import ghostlight.model.Progress;
import ghostlight.model.SinceLastTime;
import ghostlight.model.Survey;
import ghostlight.model.Upkeep;
import ghostlight.ui.lists.OpenLedger;
import ghostlight.ui.memories.MemoryFilter;
import ghostlight.ui.shared.FakeShell;
import ghostlight.ui.shared.FindingFilter;
import ghostlight.ui.shared.Target;
import ghostlight.ui.shared.WindowTest;
import ghostlight.ui.slots.SlotFilter;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javafx.scene.control.Hyperlink;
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

    @Test
    void numbersLeadToWhatTheyCount() throws IOException {
        open("a|oven|gas|2026-01-05", "b|oven|wood|2026-03-01", "k|kettle|copper|2026-01-01");
        Finding ghost = ledger.fake.audit().findings().get(0);
        String tile = "#tile-" + ghost.severity().name().toLowerCase(Locale.ROOT);
        assertThat(lookup(tile).query().getAccessibleText()).endsWith(": 1");
        clickOn(tile).clickOn("#tile-haunted").clickOn(".risk-name");
        interact(lookup("3 memories").queryAs(Hyperlink.class)::fire);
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
        assertThat(labelOf("#overview-headline")).isEqualTo("You have decided on every finding");
        Audit next = fake.session.audit(Progress.NONE);
        fake.session.trend().add(next);
        interact(() -> fake.audit.set(next));
        assertThat(labelOf("#overview-trend > .label")).endsWith("fewer than at the audit before.");
    }

    @Test
    void itShowsWhatIsLoadedWhatIsNewAndWhatCouldNotBeRead() throws IOException {
        open("k|kettle|copper|2026-01-01");
        Audit plain = ledger.fake.audit();
        Message limit = Message.of("store.cannotEncode", "notes.md", "GBK");
        Survey survey = new Survey(
                List.of(new Survey.Load("MEMORY.md", 2000, 1999, limit)),
                Map.of("k", limit),
                List.of(),
                Map.of(),
                Map.of());
        SinceLastTime since = new SinceLastTime(plain.now(), Set.of("k"), Map.of(), List.of(), Set.of());
        interact(() -> ledger.fake.audit.set(Stories.knowing(plain, List.of(limit), survey, Upkeep.NONE, since, null)));
        assertThat(lookup("99% of 2,000 characters").tryQuery()).isPresent();
        assertThat(labelOf("#overview-notices > .label")).startsWith("notes.md");
        clickOn("1 memory added").clickOn("1 memory is never loaded");
        assertThat(ledger.fake.shown)
                .containsExactly(
                        new Target.Filtered(Target.MEMORIES, MemoryFilter.ADDED),
                        new Target.Filtered(Target.MEMORIES, MemoryFilter.NOT_LOADED));
    }

    @Test
    void theAuditIsExportedAsAReport() throws IOException {
        open("a|oven|gas|2026-01-05", "b|oven|wood|2026-03-01");
        ledger.fake.chosenPath = folder.resolve("audit.html");
        clickOn("#overview-export").clickOn("#export-report");
        assertThat(ledger.fake.chosenPath).content(StandardCharsets.UTF_8).contains("<svg", "oven: gas");
    }

    @Test
    void withNoFindingsItSaysWhatItCheckedAndWhatItDidNot() throws IOException {
        open("k|kettle|copper|2026-01-01");
        assertThat(labelOf("#overview-headline")).isEqualTo("These checks found nothing");
        assertThat(lookup("#tile-stale-answers").query().getAccessibleText()).contains("Not checked");
    }
}
