package ghostlight.writeback;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.testing.Fixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code fixtures/write-back-v1} was written by the first release: an apply, an undo of one edit, and an apply cut off after its first swap. */
class FormatTest {
    @TempDir
    Path temp;

    private Path folder;
    private Path own;
    private Scene scene;

    @BeforeEach
    void copyFixture() throws IOException {
        folder = Fixtures.copy("write-back-v1", temp);
        own = Files.move(folder.resolve("dot-ghostlight"), folder.resolve(".ghostlight"));
        scene = new Scene(folder);
    }

    @Test
    void theFirstReleasesFilesRecoverAndUndo() {
        assertThat(Scene.keys(scene.writeBack.recover())).containsExactly("writeback.rolledBack");
        assertThat(scene.past()).extracting(Memory::text).containsExactly("Lives in Porto", "Parks in lot C");

        scene.writeBack.undo("000001", Set.of(), Scene.NOW, false);

        assertThat(folder.resolve("home.md")).hasContent("# Home\n\n- Lives in Porto\n- Has a cat\n- Likes tea\n");
        assertThat(folder.resolve("work.md")).hasContent("# Work\n\n- Works nights\n- Parks in lot C\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"history/000001.json", "journal/000003/journal.json"})
    void aNewerFormatIsRefusedAndNothingIsTouched(String file) throws IOException {
        change(file, text -> text.replaceFirst("1", "2"));
        Map<String, String> before = Fixtures.bytesOf(folder);

        Scene.assertRefused(scene.writeBack::recover, "writeback.newer");
        assertThat(Fixtures.bytesOf(folder)).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\0\0\0\0", "[]", "{\"formatVersion\": 1}", "{\"formatVersion\": 1, \"id\": \"0000"})
    void aDamagedEntryIsNamedAndTheStoreStillWorks(String damage) throws IOException {
        scene.writeBack.recover();
        change("history/000002.json", text -> damage);

        assertThat(scene.writeBack.recover())
                .contains(Message.of(
                        "writeback.damagedHistory",
                        own.toRealPath().resolve("history/000002.json").toString()));
        assertThat(scene.apply(scene.retire("tea")).transaction().id()).isEqualTo("000004");
    }

    @Test
    void aDamagedJournalStopsWritingAndLosesNoSideFile() throws IOException {
        change("journal/000003/journal.json", text -> text.replace("home.md", "homf.md"));

        assertThat(Scene.keys(scene.writeBack.recover())).containsExactly("writeback.damagedJournal");
        Scene.assertRefused(() -> scene.apply(scene.retire("cat")), "writeback.damagedJournal");
        assertThat(own.resolve("journal/000003/0.kept")).content().contains("Likes tea");
    }

    @Test
    void aSideFileThatIsALinkIsNotFollowed() throws IOException {
        Path side = own.resolve("journal/000003/0.kept");
        Files.createSymbolicLink(side, Files.move(side, temp.resolve("private.txt")));

        assertThat(Scene.keys(scene.writeBack.recover())).containsExactly("writeback.damagedJournal");
    }

    @ParameterizedTest
    @ValueSource(strings = {"../work.md", ".git/work.md"})
    void anEntryCannotNameAFileThatIsNoPartOfTheStore(String file) throws IOException {
        scene.writeBack.recover();
        change("history/000001.json", text -> text.replace("\"work.md\"", '"' + file + '"'));

        Scene.assertRefused(() -> scene.writeBack.undo("000001", Set.of(), Scene.NOW, false), "writeback.outside");
    }

    private void change(String file, UnaryOperator<String> how) throws IOException {
        Files.writeString(own.resolve(file), how.apply(Files.readString(own.resolve(file))));
    }
}
