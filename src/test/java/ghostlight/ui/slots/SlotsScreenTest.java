package ghostlight.ui.slots;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.drawing.Part;
import ghostlight.drawing.SlotValue;
import ghostlight.drawing.chain.Chain;
import ghostlight.model.Slot;
import ghostlight.ui.AppTest;
import ghostlight.ui.canvas.PictureCanvas;
import ghostlight.ui.lists.OpenLedger;
import ghostlight.ui.shared.Target;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
    void aChainTooLongToReadLeavesItsRoomToTheTimeline() throws IOException {
        Stream<String> readings = IntStream.rangeClosed(0, 1000)
                .mapToObj(day -> "g%d|gauge|%d|%s"
                        .formatted(day, day, LocalDate.of(2020, 1, 1).plusDays(day)));
        String[] records =
                Stream.concat(readings, Stream.of("k|kettle|copper|2026-01-01")).toArray(String[]::new);
        open(new OpenLedger(Files.createDirectory(folder.resolve("long")), records).file);
        visit(Target.SLOTS);
        awaitText("#slot-name", "gauge");
        assertThat(shows("#timeline-canvas")).isTrue();
        assertThat(shows("#chain-canvas")).isFalse();

        interact(() -> lookup("#slots-list").queryListView().getSelectionModel().selectLast());

        awaitNode("#chain-canvas");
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
