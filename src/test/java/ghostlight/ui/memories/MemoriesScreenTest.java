package ghostlight.ui.memories;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.ui.lists.OpenLedger;
import ghostlight.ui.shared.Target;
import ghostlight.ui.shared.WindowTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class MemoriesScreenTest extends WindowTest {
    @TempDir
    Path folder;

    private OpenLedger ledger;

    private MemoriesView open(Editor editor) throws IOException {
        Path awkward = Files.createDirectory(folder.resolve("tea & $toast; notes"));
        ledger = new OpenLedger(
                folder,
                awkward,
                "b|oven|wood|2026-03-01",
                "t|茶室|杭州西湖|2026-05-01",
                "a|oven|gas|2026-01-05",
                "p|router password|Tr0mbone-41");
        return show(() -> new MemoriesView(ledger.fake.shell(), editor));
    }

    private List<String> listed() {
        return onFx(() -> lookup("#memories-table").<MemoryRow>queryTableView().getItems().stream()
                .map(MemoryRow::id)
                .toList());
    }

    private List<SourceLine> source() {
        return onFx(() ->
                List.copyOf(lookup("#memory-source").<SourceLine>queryListView().getItems()));
    }

    @Test
    void typingChineseFindsAMemoryAndShowsItInItsFile() throws IOException {
        open(new Editor(List.of("true")));
        clickOn("#memories-search").write("西湖");
        assertThat(listed()).containsExactly("t");
        assertThat(source())
                .hasSize(4)
                .filteredOn(SourceLine::ofTheMemory)
                .extracting(SourceLine::number)
                .containsExactly(2);
    }

    @Test
    void aHeaderSortsBothWaysAndTheSelectionStays() throws IOException {
        open(new Editor(List.of("true")));
        clickOn("#memories-date");
        assertThat(listed()).containsExactly("p", "a", "b", "t");
        interact(lookup("#memories-sort").queryAs(MenuButton.class).getItems().get(3)::fire);
        assertThat(listed()).containsExactly("t", "b", "a", "p");
        assertThat(lookup("#memory-text").query().getAccessibleText()).isEqualTo("oven: wood");
    }

    @Test
    void aGhostLeadsToItsFinding() throws IOException {
        MemoriesView view = open(new Editor(List.of("true")));
        interact(() -> view.reveal(new Target.OneMemory("a")));
        clickOn(".finding-link");
        assertThat(((Target.OneFinding) ledger.fake.shown.get(0)).finding().memories())
                .containsExactly("a");
    }

    @Test
    void aSecretIsMaskedInTheTableAndInTheSource() throws IOException {
        MemoriesView view = open(new Editor(List.of("true")));
        interact(() -> view.reveal(new Target.OneMemory("p")));
        assertThat(onFx(() -> lookup((Node node) -> node instanceof Text).queryAllAs(Text.class).stream()
                        .map(Text::getText)
                        .toList()))
                .anyMatch(text -> text.contains("router password: •"))
                .noneMatch(text -> text.contains("Tr0mbone"));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theEditorGetsThePathAsOneArgument() throws IOException {
        Path copies = Files.createDirectory(folder.resolve("copies"));
        Path editor = Files.writeString(folder.resolve("editor"), "cp \"$2\" \"$1\"");
        open(new Editor(List.of("sh", editor.toString(), copies.toString())));
        clickOn("#memory-open");
        await(() -> Files.exists(copies.resolve("memories.jsonl")));
        assertThat(ledger.fake.notices).isEmpty();
    }

    @Test
    void withoutAnEditorThePathIsOffered() throws IOException {
        open(new Editor(List.of(folder.resolve("no-such-editor").toString())));
        clickOn("#memory-open");
        assertThat(ledger.fake.notices)
                .singleElement()
                .satisfies(notice -> assertThat(notice.offer().label()).isEqualTo("Copy the path"));
    }
}
