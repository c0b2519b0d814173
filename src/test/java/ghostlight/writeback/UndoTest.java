package ghostlight.writeback;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.ObjectMapper;
import ghostlight.model.ConflictException;
import ghostlight.model.Context;
import ghostlight.model.Declared;
import ghostlight.model.Edit;
import ghostlight.model.Form;
import ghostlight.model.Memory;
import ghostlight.model.Place;
import ghostlight.model.Receipt;
import ghostlight.model.Standing;
import ghostlight.model.Transaction;
import ghostlight.testing.Fixtures;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UndoTest {
    private static final String NOTES =
            "# Home\n\n- Lives in Porto\n- Has a cat\n- Likes tea\n\n# Work\n\n- Works nights\n- Parks in lot C\n";

    @TempDir
    Path folder;

    private Path file;
    private Scene scene;

    @BeforeEach
    void makeStore() throws IOException {
        open("notes.md", NOTES);
    }

    @Test
    void itKeepsWhatTheAgentWroteSince() throws IOException {
        Receipt applied = scene.apply(scene.replace("Porto", "Ghent"), scene.retire("cat"), scene.retire("lot C"));
        UnaryOperator<String> agent = text -> "Updated in May.\n\n" + text.replace("tea", "coffee") + "- Plays chess\n";
        edit(agent);

        scene.undo(applied);

        assertThat(file).hasContent(agent.apply(NOTES));
    }

    @Test
    void aRetiredMemoryFollowsItsSectionWhenTheAgentMovesThat() throws IOException {
        Receipt applied = scene.apply(scene.retire("cat"));
        Files.writeString(file, "# Work\n\n- Works days\n\n# Home\n\n- Lives in Ghent\n- Likes cocoa\n");

        scene.undo(applied);

        assertThat(scene.memory("cat").context().trail()).containsExactly("Home");
    }

    @Test
    void aRestoredItemDoesNotTakeItsNeighboursNewSubItems() throws IOException {
        Receipt applied = scene.apply(scene.retire("cat"));
        UnaryOperator<String> agent = text -> text.replace("Porto\n", "Porto\n  - near the river\n");
        edit(agent);

        scene.undo(applied);

        assertThat(file).hasContent(agent.apply(NOTES));
    }

    @Test
    void itCanTakeBackAnEarlierWriteBackOrOneEdit() {
        Edit cat = scene.retire("cat");
        Receipt first = scene.apply(cat, scene.replace("nights", "days"));
        scene.apply(scene.replace("Porto", "Ghent"));

        Receipt undone = scene.undo(first, cat);

        assertThat(file).hasContent(NOTES.replace("nights", "days").replace("Porto", "Ghent"));
        assertThat(undone.transaction().edits()).containsExactly(cat);
        assertThat(scene.writeBack.transactions())
                .extracting(Transaction::id, Transaction::undoes, Transaction::undone, Transaction::undoable)
                .containsExactly(
                        tuple("000003", "000001", Set.of(), false),
                        tuple("000002", null, Set.of(), true),
                        tuple("000001", null, Set.of(cat.target().id()), true));
        Scene.assertRefused(() -> scene.undo(first, cat), "writeback.noSuchEdit");

        scene.undo(first);

        assertThat(file).hasContent(NOTES.replace("Porto", "Ghent"));
        Scene.assertRefused(() -> scene.undo(first), "writeback.alreadyUndone");
        Scene.assertRefused(() -> scene.undo(undone), "writeback.noSuchApply");
    }

    @Test
    void aMemoryThatChangedAgainStopsTheWholeUndo() throws IOException {
        Receipt applied = scene.apply(scene.replace("Porto", "Ghent"), scene.retire("cat"));
        edit(text -> text.replace("Ghent", "Turin"));
        String before = Files.readString(file);

        assertThatThrownBy(() -> scene.undo(applied))
                .isInstanceOfSatisfying(
                        ConflictException.class,
                        conflict -> assertThat(conflict.versions())
                                .extracting(ConflictException.Versions::reviewed, ConflictException.Versions::now)
                                .containsExactly(tuple("Lives in Ghent", "Lives in Turin")));
        assertThat(file).hasContent(before);
    }

    @Test
    void aMemoryThatIsAlreadyBackIsNotDoubled() throws IOException {
        Receipt applied = scene.apply(scene.retire("cat"));
        Scene.append(file, "- Has a cat\n");

        scene.undo(applied);

        assertThat(Files.readString(file)).containsOnlyOnce("cat");
        assertThat(scene.past()).isEmpty();
    }

    @Test
    void aLastLineWithNoLineEndComesBackAfterTheAgentAddsOne() throws IOException {
        open("notes.md", "- Has a cat\n- Likes tea");
        Receipt applied = scene.apply(scene.retire("tea"));
        Files.writeString(file, "- Has a cat\n- Plays chess\n");

        scene.undo(applied);

        assertThat(scene.memories()).extracting(Memory::text).containsExactly("Has a cat", "Likes tea", "Plays chess");
    }

    @Test
    void aRecordWhoseOtherFieldsChangedIsStillTakenBack() throws IOException {
        String ledger =
                "{\"id\":\"m1\",\"text\":\"Lives in Porto\",\"value\":\"Porto\",\"time\":\"2026-01-05T00:00:00Z\",\"recalls\":1}\n";
        open("ledger.jsonl", ledger);
        Receipt applied = scene.apply(new Edit(scene.memory("Porto"), "Lives in Ghent", "Ghent", Scene.NOW, null));
        edit(text -> text.replace(":1}", ":2}"));

        scene.undo(applied);

        assertThat(file).hasContent(ledger.replace(":1}", ":2}"));
    }

    @Test
    void aRecordIsNotRestoredUnderAnIdThatIsTakenAgain() throws IOException {
        open("ledger.jsonl", "{\"id\":\"m1\",\"text\":\"Has a cat\"}\n{\"id\":\"m2\",\"text\":\"Likes tea\"}\n");
        Receipt applied = scene.apply(scene.retire("tea"));
        Scene.append(file, "{\"id\":\"m2\",\"text\":\"Plays chess\"}\n");

        assertThatThrownBy(() -> scene.undo(applied)).isInstanceOf(ConflictException.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"[%s,%s,%s]", "[\n  %s,\n  %s,\n  %s\n]\n"})
    void anArrayStaysValidJsonWhicheverRecordComesBackFirst(String layout) throws IOException {
        String array = String.format(
                layout, "{\"text\":\"Has a cat\"}", "{\"text\":\"Likes tea\"}", "{\"text\":\"Plays chess\"}");
        for (List<Integer> order :
                List.of(List.of(0, 1, 2), List.of(2, 1, 0), List.of(1, 2, 0), List.of(2, 0, 1), List.of(0, 2, 1))) {
            open("ledger.json", array);
            Edit[] edits = {scene.retire("cat"), scene.retire("tea"), scene.retire("chess")};
            Receipt applied = scene.apply(edits);
            for (int restored = 0; restored < order.size(); restored++) {
                scene.undo(applied, edits[order.get(restored)]);
                assertThat(new ObjectMapper().readTree(file.toFile())).hasSize(restored + 1);
            }
            assertThat(new ObjectMapper().readTree(file.toFile())).isEqualTo(new ObjectMapper().readTree(array));
        }
    }

    @Test
    void aRemovedTopicFileComesBackWholeWithItsModeAndDate() throws IOException {
        Path store = Fixtures.copy("claude-code/memory", folder);
        Path topic = store.resolve("user_location.md");
        FileTime written = FileTime.from(Instant.parse("2026-02-03T04:05:06Z"));
        Files.setLastModifiedTime(topic, written);
        Files.setPosixFilePermissions(topic, PosixFilePermissions.fromString("rw-r-----"));
        Map<String, String> before = Fixtures.bytesOf(store);
        Scene claude = new Scene(store);
        Edit[] edits = claude.memories().stream()
                .filter(memory -> "user_location.md".equals(memory.context().topic()))
                .map(memory -> Edit.retire(memory, null))
                .toArray(Edit[]::new);

        Receipt applied = claude.apply(edits);
        assertThat(topic).doesNotExist();

        claude.undo(applied, edits[edits.length - 1]);
        assertThat(Fixtures.bytesOf(store)).containsEntry("user_location.md", before.get("user_location.md"));
        assertThat(Files.getLastModifiedTime(topic)).isEqualTo(written);
        assertThat(Files.getPosixFilePermissions(topic)).isEqualTo(PosixFilePermissions.fromString("rw-r-----"));

        claude.undo(applied);
        assertThat(Fixtures.bytesOf(store)).isEqualTo(before);
    }

    @Test
    void aMemoryComesBackEvenIfItsFileAndFolderAreGone() throws IOException {
        Path deep = Files.writeString(
                Files.createDirectory(folder.resolve("pets")).resolve("cat.md"), "- Is called Miso\n- Eats at six\n");
        Scene whole = new Scene(folder);
        Receipt applied = whole.apply(whole.retire("six"));
        Files.delete(deep);
        Files.delete(deep.getParent());

        whole.undo(applied);

        assertThat(deep).hasContent("- Eats at six\n");
    }

    @Test
    void aCopyOfTheStoreUndoesItsOwnFiles(@TempDir Path elsewhere) throws IOException {
        Receipt applied = scene.apply(scene.retire("cat"));
        Scene.copyAll(folder, elsewhere);

        new Scene(elsewhere.resolve("notes.md")).undo(applied);

        assertThat(elsewhere.resolve("notes.md")).hasContent(NOTES);
        assertThat(file).content().doesNotContain("cat");
    }

    @Test
    void aFileThatLostAllItsChineseGoesBackToGbk() throws IOException {
        byte[] bytes = "- Has a cat\n- 住在苏州\n".getBytes(Charset.forName("GBK"));
        Files.write(file, bytes);

        scene.undo(scene.apply(scene.retire("苏州")));

        assertThat(file).hasBinaryContent(bytes);
    }

    @Test
    void anAdditionIsTakenOutAgainWithTheFileItCreated() throws IOException {
        Scene whole = new Scene(folder);
        Edit inOldFile = Edit.add(draft("notes.md", "Plays chess"));
        Receipt applied = whole.apply(inOldFile, Edit.add(draft("pets/cat.md", "Eats at six")));

        assertThat(applied.notices()).isEqualTo(whole.store.afterWriteBack());
        assertThat(whole.memories()).extracting(Memory::text).contains("Plays chess", "Eats at six");
        assertThat(whole.past()).isEmpty();
        assertThat(whole.writeBack.transactions().get(0).edits()).contains(inOldFile);

        whole.undo(applied);

        assertThat(Fixtures.bytesOf(folder)).isEqualTo(Map.of("notes.md", NOTES));
    }

    @Test
    void aReinstatedRecordIsRetiredAgain() throws IOException {
        String ledger = "{\"id\":\"m1\",\"text\":\"Has a cat\",\"status\":\"superseded\"}\n";
        open("ledger.jsonl", ledger);

        Receipt applied = scene.apply(Edit.reinstate(scene.memory("cat")));
        assertThat(scene.memory("cat").declared().superseded()).isFalse();
        assertThat(scene.past()).isEmpty();

        scene.undo(applied);
        assertThat(file).hasContent(ledger);
    }

    private static Memory draft(String file, String text) {
        return new Memory(
                text,
                text,
                Memory.DEFAULT_SCOPE,
                Form.ITEM,
                Standing.STORED,
                new Place(file, 1, 1),
                Context.NONE,
                null,
                Declared.NOTHING);
    }

    private void open(String name, String text) throws IOException {
        file = Files.writeString(folder.resolve(name), text);
        scene = new Scene(file);
    }

    private void edit(UnaryOperator<String> agent) throws IOException {
        Files.writeString(file, agent.apply(Files.readString(file)));
    }
}
