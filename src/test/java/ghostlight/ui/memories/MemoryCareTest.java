package ghostlight.ui.memories;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.app.Decisions;
import ghostlight.ui.AppTest;
import ghostlight.ui.lists.OpenLedger;
import ghostlight.ui.shared.Navigator;
import ghostlight.ui.shared.Target;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import javafx.scene.control.TextArea;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class MemoryCareTest extends AppTest {
    private Path ledger;

    @BeforeEach
    void openMemories() throws IOException {
        ledger = new OpenLedger(folder, "k|kettle|copper|2026-01-01", "a|oven|gas|2026-01-05", "b|oven|wood|2026-03-01")
                .file;
        launch();
        open(ledger);
        click("#go-memories");
        awaitText("#memory-text", "kettle");
    }

    private void word(String text) {
        TextArea field = (TextArea) awaitNode("#wording");
        interact(() -> field.setText(text));
        click("#sheet-confirm");
    }

    private String appliedOnceApproved(int fixes) throws IOException {
        await(() -> Decisions.approvedIn(store().decisions()).size() == fixes);
        assertThat(ledger).content().contains("kettle: copper");
        store().session().changes().apply(onFx(() -> Decisions.approvedIn(store().decisions())), true);
        return Files.readString(ledger);
    }

    @Test
    void anEditAndAnAdditionWaitForApply() throws IOException {
        click("#memory-edit");
        word("kettle: steel");
        awaitText("#memory-checks", "1 check");
        click("#memories-add");
        word("The sink is made of stone");
        assertThat(appliedOnceApproved(2))
                .contains("kettle: steel", "The sink is made of stone")
                .doesNotContain("copper");
    }

    @Test
    void aRetirementWaitsForApply() throws IOException {
        click("#memory-more");
        clickOn("#memory-retire");
        assertThat(appliedOnceApproved(1)).contains("oven").doesNotContain("kettle");
    }

    @Test
    void aPinConfirmsAMemoryAndShowsInItsLog() {
        awaitText("#memory-upkeep", "Never confirmed");
        click("#memory-more");
        clickOn("#memory-pin");
        awaitText("#memory-upkeep", "by your pin");
        click("#memory-checks");
        awaitText("#memory-log", "Still true");
    }

    @Test
    void aScreenThatWasHiddenRevealsWhatCameMeanwhile() throws IOException {
        visit(Target.FINDINGS);
        Files.writeString(ledger, "{\"id\":\"s\",\"text\":\"The sink is made of stone\"}\n", StandardOpenOption.APPEND);
        await(() -> store().audit().analysis().findMemory("s").isPresent());

        interact(() -> ((Navigator) stage.getScene().lookup(".workbench")).showMemory("s"));

        awaitText("#memory-text", "stone");
    }
}
