package ghostlight.ui.slots;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.drawing.Part;
import ghostlight.drawing.SlotValue;
import ghostlight.drawing.chain.Chain;
import ghostlight.model.Slot;
import ghostlight.ui.AppTest;
import ghostlight.ui.canvas.PictureCanvas;
import ghostlight.ui.lists.OpenLedger;
import java.io.IOException;
import java.nio.file.Path;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SlotsScreenTest extends AppTest {
    @BeforeEach
    void openSlots() throws IOException {
        Path ledger = new OpenLedger(
                        folder,
                        "k|kettle|copper|2026-01-01",
                        "s|stove|coal|2026-05-01",
                        "a|oven|gas|2026-01-05",
                        "b|oven|wood|2026-03-01")
                .file;
        launch();
        open(ledger);
        click("#go-slots");
        awaitText("#slot-name", "oven");
    }

    private Slot oven() {
        return onFx(() -> store().audit().analysis().slotsOf("a").get(0));
    }

    private void clickIn(String canvasId, Part part) {
        PictureCanvas canvas = (PictureCanvas) awaitNode(canvasId);
        await(() -> canvas.centreOf(part).isPresent());
        clickOn(onFx(() -> canvas.localToScreen(canvas.centreOf(part).orElseThrow())));
    }

    private void pick(String search) {
        TextField field = (TextField) awaitNode("#picker-search");
        interact(() -> field.setText(search));
        awaitText("#picker-count", "1 of");
        click("#sheet-confirm");
    }

    private void awaitCurrentOven(String value) {
        await(() -> store().audit()
                .analysis()
                .slotsOf("a")
                .get(0)
                .current()
                .orElseThrow()
                .value()
                .equals(value));
    }

    @Test
    void thePicturesShareASelectionAndAnArrowIsReversedAndRestored() {
        clickIn("#timeline-canvas", SlotValue.of(oven()).get(0));
        assertThat(awaitNode("#chain-canvas").getAccessibleText()).startsWith("gas");
        clickIn("#chain-canvas", new Chain(oven()).arrows().get(0));
        click("#part-reverse");
        awaitCurrentOven("gas");
        click("#slot-correct");
        clickOn("#slot-corrections");
        click("#corrections-take-back");
        awaitCurrentOven("wood");
    }

    @Test
    void aSlotIsMergedWithOneFoundByTyping() {
        click("#slot-correct");
        clickOn("#slot-merge");
        pick("stove");
        awaitCurrentOven("coal");
        awaitText("#slots-count", "2 in all");
    }

    @Test
    void aValueIsLinkedToAnyMemoryThatReplacesIt() {
        clickIn("#chain-canvas", SlotValue.of(oven()).get(1));
        click("#part-replaced-by");
        pick("coal");
        awaitCurrentOven("coal");
    }

    @Test
    void allSlotsShareATimelineAndSearchNarrowsIt() {
        Slot kettle = onFx(() -> store().audit().analysis().slotsOf("k").get(0));
        click("#slots-together");
        clickIn("#timeline-canvas", SlotValue.of(kettle).get(0));
        awaitText("#slot-name", "kettle");
        click("#slots-search");
        write("coal");
        awaitText("#slot-name", "stove");
        Node canvas = awaitNode("#timeline-canvas");
        await(() -> canvas.getAccessibleText().equals("Timeline of one slot with one value"));
    }
}
