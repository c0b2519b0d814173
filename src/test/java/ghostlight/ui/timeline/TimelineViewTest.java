package ghostlight.ui.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.drawing.Part;
import ghostlight.drawing.SlotValue;
import ghostlight.drawing.Stories;
import ghostlight.drawing.timeline.Timeline;
import ghostlight.ui.shared.FakeShell;
import ghostlight.ui.shared.Target;
import ghostlight.ui.shared.Theme;
import ghostlight.ui.shared.WindowTest;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.stage.Window;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TimelineViewTest extends WindowTest {
    private final FakeShell fake = new FakeShell(Stories.audit(List.of(Stories.moved())));
    private final List<SlotValue> values = SlotValue.of(Stories.moved());
    private TimelineView view;

    private void open(Theme theme) {
        show(theme, () -> {
            view = new TimelineView(fake.shell());
            view.setSizedToContent(true);
            view.show(new Timeline(List.of(Stories.moved()), Stories.queries(), Stories.NOW));
            return new VBox(view);
        });
    }

    private Point2D placeOf(Part part) {
        return onFx(
                () -> view.canvas().localToScreen(view.canvas().centreOf(part).orElseThrow()));
    }

    @Test
    void theMouseExplainsSelectsAndOpens() {
        open(new Theme(false, 100));
        moveTo(placeOf(values.get(1)));
        assertThat(onFx(() -> Window.getWindows().stream()
                        .filter(Tooltip.class::isInstance)
                        .map(tip -> ((Tooltip) tip).getText())
                        .toList()))
                .singleElement()
                .asString()
                .contains("2026-02-20 to 2026-04-11", "Ines · home: Leeds");
        doubleClickOn(placeOf(values.get(1)));
        assertThat(fake.shown).containsExactly(new Target.OneMemory("Ines · home#1"));
    }

    @Test
    void theKeysSelectZoomFitAndOpen() {
        open(new Theme(false, 100));
        Point2D fitted = placeOf(values.get(1));
        interact(view.canvas()::requestFocus);
        type(KeyCode.RIGHT, KeyCode.RIGHT, KeyCode.EQUALS);
        assertThat(view.canvas().getAccessibleText()).contains("Leeds", "Ghost");
        await(() -> !view.canvas()
                .localToScreen(view.canvas().centreOf(values.get(1)).orElseThrow())
                .equals(fitted));
        type(KeyCode.DIGIT0, KeyCode.RIGHT, KeyCode.RIGHT, KeyCode.ENTER);
        assertThat(placeOf(values.get(1))).isEqualTo(fitted);
        assertThat(fake.shown).containsExactly(new Target.OneQuery("trip", 3));
    }

    @Test
    void theTableSharesTheSelection() {
        open(new Theme(false, 100));
        clickOn(placeOf(values.get(0))).clickOn("#timeline-as-table");
        TableView<Part> table = lookup("#timeline-table").queryTableView();
        assertThat(table.getSelectionModel().getSelectedItem()).isEqualTo(values.get(0));
        interact(table::requestFocus);
        type(KeyCode.DOWN);
        assertThat(view.selectedProperty().get()).isEqualTo(values.get(1));
    }

    @Test
    void theCursorGivesTheValueOfAnyMoment() {
        open(new Theme(false, 100));
        clickOn("#timeline-as-of");
        Label words = lookup("#as-of-words").query();
        assertThat(onFx(words::getText)).isEqualTo("“Tallinn”, version 3");
        clickOn("#as-of-earlier");
        assertThat(onFx(words::getText)).isEqualTo("“Leeds”, version 2");
        clickOn(
                placeOf(values.get(0)).getX(),
                onFx(() -> view.canvas().localToScreen(0, 10).getY()));
        assertThat(onFx(words::getText)).isEqualTo("“Porto”, version 1");
        clickOn("#as-of-copy");
        assertThat(onFx(() -> Clipboard.getSystemClipboard().getString()))
                .contains("Porto")
                .doesNotContain("Leeds", "Tallinn");
        TextField field = lookup("#as-of-time").query();
        interact(() -> field.setText("2025-12-31"));
        clickOn(field).type(KeyCode.ENTER);
        assertThat(onFx(words::getText)).isEqualTo("No value is known for that time");
    }

    @Test
    void itGrowsWithTheText() {
        open(new Theme(false, 100));
        double usual = view.canvas().getHeight();
        open(new Theme(false, 200));
        assertThat(view.canvas().getHeight()).isGreaterThan(usual * 1.95);
    }

    @Test
    void exportsTakeTheThemesColours(@TempDir Path folder) throws IOException {
        open(new Theme(true, 100));
        List<MenuItem> items =
                lookup("#timeline-export").queryAs(MenuButton.class).getItems();
        fake.chosenPath = folder.resolve("picture.png");
        interact(items.get(0)::fire);
        fake.chosenPath = folder.resolve("picture.svg");
        interact(items.get(1)::fire);
        BufferedImage image = ImageIO.read(folder.resolve("picture.png").toFile());
        String paper = "#%06x".formatted(image.getRGB(image.getWidth() - 3, image.getHeight() - 3) & 0xffffff);
        assertThat(image.getWidth()).isEqualTo(2200);
        assertThat(Color.web(paper).getBrightness()).isBetween(0.05, 0.3);
        assertThat(folder.resolve("picture.svg"))
                .content(StandardCharsets.UTF_8)
                .contains(paper, ">Tallinn<", ">Ines · home<");
        fake.chosenPath = folder.resolve("missing/picture.svg");
        interact(items.get(1)::fire);
        assertThat(fake.notices.get(2).text()).contains("picture.svg could not be written");
    }
}
