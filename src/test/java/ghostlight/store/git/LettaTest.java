package ghostlight.store.git;

import static ghostlight.store.TestStores.withText;
import static ghostlight.store.TestStores.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import ghostlight.model.Edit;
import ghostlight.model.Form;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Standing;
import ghostlight.store.Curator;
import ghostlight.store.TestStores;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Letta builds its prompt from the last commit, so real git is the judge. */
class LettaTest {
    private static final String HUMAN = "system/human.md";
    private static final String HEAD = "---\ndescription: About the user\n---\n";
    private static final String TODAY = "2031-06-01";

    @TempDir
    Path folder;

    private TestRepository repository;
    private Curator curator;

    @BeforeEach
    void start() throws Exception {
        repository = new TestRepository(folder);
        repository.git(TODAY, "init");
        write(folder, "skills/a/SKILL.md", "No memory\n");
        write(folder, "reference/rules.md", "---\ndescription: Rules\nread_only: true\n---\nBe brief\n");
        repository.commit("2031-01-01", HUMAN, HEAD + "- Lives in Porto\n");
        repository.commit("2031-02-02", HUMAN, HEAD + "- Lives in Lisbon\n");
        curator = Curator.of(folder);
    }

    @Test
    void theHostsCommitsGiveTheEarlierValues() {
        List<Memory> memories = curator.memories();
        assertThat(memories)
                .filteredOn(memory -> memory.form() != Form.FIELD)
                .extracting(Memory::text, Memory::standing)
                .containsExactly(
                        tuple("Be brief", Standing.STORED),
                        tuple("Lives in Lisbon", Standing.LOADED),
                        tuple("Lives in Porto", Standing.RETIRED));
        assertThat(withText(memories, "Lives in Porto").declared().replacedBy())
                .isEqualTo(withText(memories, "Lives in Lisbon").id());
    }

    @Test
    void applyAndUndoAreCommitsOfTheirOwnFilesAlone() throws Exception {
        write(folder, "reference/draft.md", "Staged by the agent\n");
        repository.git(TODAY, "add", "reference/draft.md");
        Edit edit = curator.rewrite("Lives in Lisbon", "Lives in Oslo");
        assertThat(curator.apply(edit).notices()).isEqualTo(curator.store().afterWriteBack());
        assertThat(committed()).isEqualTo(HEAD + "- Lives in Oslo\n");
        assertThat(withText(curator.memories(), "Lives in Porto").declared().replacedBy())
                .isEqualTo(edit.target().id());
        curator.undo();
        assertThat(committed()).isEqualTo(HEAD + "- Lives in Lisbon\n");
        assertThat(repository.git(TODAY, "status", "--porcelain")).isEqualTo("A  reference/draft.md\n");
    }

    @Test
    void whatTheHostWouldRefuseIsRefusedBeforeAnyWrite() throws Exception {
        assertThatThrownBy(() -> curator.apply(curator.retire("Be brief"))).hasMessage("store.readOnly");
        assertThatThrownBy(() -> curator.apply(curator.retire("About the user")))
                .hasMessage("store.letta.needsField");
        write(folder, HUMAN, HEAD + "- Lives in Lisbon\n- Half a thought\n");
        assertThat(TestStores.warnings(TestStores.read(folder)))
                .singleElement()
                .asString()
                .contains(HUMAN, "not committed");
        assertThatThrownBy(() -> curator.apply(curator.retire("Lives in Lisbon")))
                .hasMessage("store.letta.dirty");
    }

    @Test
    void aHookThatRefusesTheCommitIsReported() throws Exception {
        assertThat(write(folder, ".git/hooks/pre-commit", "#!/bin/sh\nexit 1\n")
                        .toFile()
                        .setExecutable(true))
                .isTrue();
        assertThat(curator.apply(curator.retire("Lives in Lisbon")).notices())
                .contains(Message.of("store.letta.uncommitted", HUMAN));
        curator.undo();
        assertThat(repository.git(TODAY, "status", "--porcelain")).isEmpty();
    }

    private String committed() throws Exception {
        return repository.git(TODAY, "show", "HEAD:" + HUMAN);
    }
}
