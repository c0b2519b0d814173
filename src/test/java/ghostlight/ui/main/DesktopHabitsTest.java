package ghostlight.ui.main;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.app.Ghostlight;
import ghostlight.model.Audit;
import ghostlight.ui.AppTest;
import ghostlight.ui.Ledgers;
import ghostlight.ui.settings.Language;
import ghostlight.ui.settings.Preferences;
import ghostlight.ui.shared.InlineTasks;
import ghostlight.ui.shared.Target;
import ghostlight.ui.shared.Theme;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class DesktopHabitsTest extends AppTest {
    @Test
    void thePaletteRunsACommandAndItsEffectOutlivesARestart() {
        launch();

        push(KeyCode.SHORTCUT, KeyCode.K);
        awaitNode("#palette");
        write("dark");
        type(KeyCode.ENTER);
        launch();

        assertThat(stage.getScene().getStylesheets()).anyMatch(sheet -> sheet.endsWith("dark.css"));
    }

    @Test
    void theKeyboardLandsInEachScreenAndReachesARecentStore() throws IOException {
        launch();
        open(Ledgers.threeGhosts(folder));
        open(Files.writeString(folder.resolve("other.jsonl"), Files.readString(Ledgers.threeGhosts(folder))));

        List.of(Target.MEMORIES, Target.SLOTS, Target.MEMORIES).forEach(this::visit);
        assertThat(onFx(() -> stage.getScene().getFocusOwner().getId())).isEqualTo("memories-table");
        type(KeyCode.F1);
        awaitText("#shortcuts", "Audit again");
        awaitText("#shortcuts", "Snooze");
        type(KeyCode.ESCAPE);
        push(KeyCode.SHORTCUT, KeyCode.K);
        awaitNode("#palette");
        write("memories.j");
        type(KeyCode.ENTER);
        await(() -> stage.getTitle().startsWith("memories.jsonl"));
    }

    @Test
    void theLanguageChangesWithAStoreOpen() throws IOException {
        launch();
        open(Ledgers.threeGhosts(folder));
        click("#approve");
        click("#settings");

        @SuppressWarnings("unchecked") // The settings build this box from Language's values.
        ComboBox<Language> language = (ComboBox<Language>) awaitNode("#setting-language");
        interact(() -> language.setValue(Language.CHINESE));

        awaitText("#approved-count", "已批准 1 项修改");
        awaitText(".menu-bar", "文件");
        awaitText("#sentence", "记忆");
    }

    @Test
    void sizesAreRemembered() throws IOException {
        Path ledger = Ledgers.threeGhosts(folder);
        launch();
        open(ledger);
        SplitPane split = (SplitPane) awaitNode("#findings-split");
        interact(() -> stage.setWidth(1200));
        interact(() -> split.setDividerPositions(0.5));

        launch();
        open(ledger);

        assertThat(stage.getScene().getWidth()).isEqualTo(1200);
        assertThat(((SplitPane) awaitNode("#findings-split")).getDividerPositions()[0])
                .isBetween(0.49, 0.51);
    }

    @Test
    void settingsEditedIntoNonsenseFallBackToTheirDefaults() {
        Ghostlight edited = Ghostlight.in(folder);
        edited.saveSettings(Map.of("window.textPercent", "9000", "window.language", "Elvish", "size.width", "NaN"));

        Preferences preferences = new Preferences(edited, new InlineTasks(), notice -> {});

        assertThat(preferences.theme()).isEqualTo(new Theme(false, 100));
        assertThat(preferences.language.get()).isEqualTo(Language.SYSTEM);
        assertThat(preferences.size("width")).isEmpty();
    }

    @Test
    void aDamagedWorkspaceIsRebuiltAndThePersonIsTold() throws IOException {
        Path ledger = Ledgers.threeGhosts(folder);
        launchWith(Map.of("window.dark", "true"));
        open(ledger);
        quit();
        try (Stream<Path> files = Files.list(folder.resolve("home"))) {
            Files.writeString(
                    files.filter(file -> file.toString().endsWith(".mv.db"))
                            .findFirst()
                            .orElseThrow(),
                    "not a database ".repeat(1000));
        }

        launch();
        open(ledger);

        awaitText("#toasts", "damaged");
        assertThat(shows("#approve")).isTrue();
    }

    @Test
    void aLineThatCannotBeReadIsReportedWithoutBlocking() throws IOException {
        Path transcript = Files.writeString(
                folder.resolve("chat.jsonl"),
                "{\"role\":\"user\",\"content\":\"Where do I live?\"}\n{broken\n{\"role\":\"assistant\",\"content\":\"Ghent.\"}\n");
        launch();

        open(Ledgers.threeGhosts(folder), transcript);

        awaitText("#toasts", "chat.jsonl");
        assertThat(shows("#approve")).isTrue();
        click("#notices");
        awaitText(".sheet-card", "chat.jsonl");
    }

    @Test
    void aClickBelowThePalettesRowsRunsNothing() {
        launch();
        push(KeyCode.SHORTCUT, KeyCode.K);
        awaitNode("#palette");
        write("quit");

        click("#palette .list-view");

        assertThat(stage.isShowing()).isTrue();
        assertThat(shows("#palette")).isTrue();
    }

    @Test
    void aClosedStoreLeavesTheMemory() throws IOException {
        launch();
        open(Ledgers.threeGhosts(folder));
        screens().forEach(this::visit);
        WeakReference<Audit> audit = onFx(() -> new WeakReference<>(store().audit()));

        click("#close-store");
        moveTo(awaitNode("#demo"));

        await(() -> {
            System.gc();
            return audit.get() == null;
        });
    }

    @Test
    void aDividerKeepsItsShareOfAWindowThatShrinks() throws IOException {
        launch();
        open(Ledgers.threeGhosts(folder));
        settle();
        SplitPane split = (SplitPane) awaitNode("#findings-split");

        interact(() -> stage.setWidth(880));
        await(() -> split.getWidth() < 880);
        settle();

        assertThat(onFx(split::getDividerPositions)[0]).isBetween(0.32, 0.34);
    }

    @Test
    void aLongListHasAThumbToDrag() throws IOException {
        launch();
        open(Ledgers.ghosts(folder, 400));

        assertThat(awaitNode("#inbox .scroll-bar:vertical .thumb")
                        .getLayoutBounds()
                        .getHeight())
                .isGreaterThan(20);
    }

    @Test
    void aTallDialogKeepsItsButtonsOnItsCardInTheSmallestWindow() {
        launchWith(Map.of("size.width", "860", "size.height", "540", "window.textPercent", "125"));
        interact(lookup("#connect").queryButton()::fire);
        settle();
        write("db.example");

        Node card = awaitNode(".sheet-card");
        Node button = awaitNode("#sheet-confirm");
        assertThat(onFx(() -> card.getLayoutBounds()
                        .contains(card.sceneToLocal(button.localToScene(button.getLayoutBounds())))))
                .isTrue();
        assertThat(((TextField) awaitNode("#connect-host")).getText()).isEqualTo("db.example");
    }
}
