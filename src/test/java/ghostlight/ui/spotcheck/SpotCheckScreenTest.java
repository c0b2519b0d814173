package ghostlight.ui.spotcheck;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.drawing.Stories;
import ghostlight.model.Audit;
import ghostlight.model.Check;
import ghostlight.model.Memory;
import ghostlight.model.SinceLastTime;
import ghostlight.model.Suggestion;
import ghostlight.model.Survey;
import ghostlight.model.Upkeep;
import ghostlight.ui.lists.OpenLedger;
import ghostlight.ui.shared.WindowTest;
import ghostlight.ui.spotcheck.Accuracy.Cell;
import ghostlight.ui.spotcheck.Accuracy.Checked;
import ghostlight.ui.spotcheck.Accuracy.Weight;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.scene.Parent;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpotCheckScreenTest extends WindowTest {
    @TempDir
    Path folder;

    private OpenLedger ledger;

    private void open() throws IOException {
        ledger = new OpenLedger(folder, "a|oven|gas", "b|kettle|copper", "c|stove|coal", "d|sink|stone");
        show(() -> (Parent) new SpotCheckScreen(ledger.fake.shell()).node());
        clickOn("#spot-start");
    }

    @Test
    void oneKeyAMemoryGivesAnEstimateAndACorrectionBecomesAFinding() throws IOException {
        open();
        type(KeyCode.T, KeyCode.S, KeyCode.T);
        String wrong = onFx(() -> lookup("#spot-text").query().getAccessibleText());
        type(KeyCode.O);
        assertThat(labelOf("#spot-rate")).isEqualTo("Wrong: 1 of 3 (33%)");
        assertThat(labelOf("#spot-interval")).contains("between 6% and 79%");
        assertThat(onFx(ledger::refreshed).findings())
                .filteredOn(finding -> finding.rule().equals("reported"))
                .singleElement()
                .satisfies(finding -> assertThat(
                                finding.suggestion().edits().get(0).target().text())
                        .isEqualTo(wrong));
    }

    @Test
    void aWrongKeyIsMendedByGoingBack() throws IOException {
        open();
        type(KeyCode.O, KeyCode.B, KeyCode.T, KeyCode.Q);
        assertThat(labelOf("#spot-rate")).isEqualTo("Wrong: 0 of 1 (0%)");
        assertThat(onFx(ledger::refreshed).findings())
                .noneMatch(finding -> finding.rule().equals("reported"));
    }

    @Test
    void aHeavyMemoryThatNobodyCheckedComesFirst() {
        Audit plain = Stories.audit(List.of(Stories.moved()));
        List<Memory> memories = List.copyOf(plain.analysis().memories());
        Check confirmed =
                Check.of(memories.get(1), Stories.NOW, Suggestion.Verdict.STILL_VALID, Check.Source.PERSON, "", null);
        Upkeep upkeep = new Upkeep(
                List.of(confirmed),
                Map.of(memories.get(0).id(), 12, memories.get(1).id(), 40),
                Map.of());
        Accuracy accuracy =
                new Accuracy(Stories.knowing(plain, List.of(), Survey.NOTHING, upkeep, SinceLastTime.FIRST_TIME, null));
        assertThat(accuracy.in(accuracy.worst().orElseThrow())).containsExactly(memories.get(0));
        assertThat(accuracy.in(new Cell(Weight.HEAVIEST, Checked.LATELY))).containsExactly(memories.get(1));
        assertThat(accuracy.in(new Cell(Weight.LIGHT, Checked.NEVER))).containsExactly(memories.get(2));
    }
}
