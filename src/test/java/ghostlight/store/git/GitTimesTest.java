package ghostlight.store.git;

import static ghostlight.store.TestStores.read;
import static ghostlight.store.TestStores.withText;
import static ghostlight.store.TestStores.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import ghostlight.model.Dated;
import ghostlight.model.Memory;
import ghostlight.model.Progress;
import ghostlight.store.Store;
import ghostlight.store.Stores;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GitTimesTest {
    @TempDir
    Path repository;

    @BeforeEach
    void start() throws Exception {
        git("2031-01-01", "init");
        commit("2031-01-01", "- Imported fact\n");
        commit("2031-02-02", "- Imported fact\n- Gate: red\n- Pump is loud\n");
    }

    @Test
    void aLineIsDatedByTheCommitThatLastChangedItsWords() throws Exception {
        commit("2031-03-03", "1. Pump is quiet\n2. **Gate**: Red.\n3. Imported fact\n");
        write(
                repository,
                "my notes/记忆.md",
                "1. Pump is quiet\n2. **Gate**: Red.\n3. Imported fact\n4. Not committed\n");
        assertThat(read(repository.resolve("my notes")).memories())
                .extracting(Memory::text, Memory::time)
                .containsExactly(
                        tuple("Pump is quiet", day("2031-03-03")),
                        tuple("**Gate**: Red.", day("2031-02-02")),
                        tuple("Imported fact", null),
                        tuple("Not committed", null));
    }

    @Test
    void anOpenStoreSeesANewCommitAndKeepsStrongerEvidence() throws Exception {
        Store store = Stores.open(repository);
        store.read(Progress.NONE);
        commit("2031-03-03", "- Hose is new\n## 2030-05-05\n- Shed is old\n");
        List<Memory> memories = store.read(Progress.NONE).memories();
        assertThat(withText(memories, "Hose is new").time()).isEqualTo(day("2031-03-03"));
        assertThat(withText(memories, "Shed is old").time().basis()).isEqualTo(Dated.Basis.HEADING);
    }

    @Test
    void nothingThatTheRepositoryConfiguresIsRun() throws Exception {
        Path witness = repository.resolve("ran");
        write(repository, ".gitattributes", "*.md diff=own filter=own\n");
        for (String setting :
                List.of("diff.external", "diff.own.textconv", "filter.own.clean", "core.fsmonitor", "core.pager")) {
            git("2031-01-01", "config", setting, "touch '" + witness + "' #");
        }
        assertThat(withText(read(repository).memories(), "Gate: red").time()).isEqualTo(day("2031-02-02"));
        assertThat(witness).doesNotExist();
        git("2031-01-01", "log", "--patch");
        assertThat(witness).as("a plain git log does run it").exists();
    }

    @Test
    void aDamagedRepositoryOnlyCostsTheDates() throws Exception {
        write(repository, ".git/HEAD", "nonsense");
        assertThat(read(repository).memories()).hasSize(3).allMatch(memory -> memory.time() == null);
    }

    private static Dated day(String day) {
        return Dated.day(LocalDate.parse(day), Dated.Basis.GIT);
    }

    private void commit(String day, String text) throws Exception {
        new TestRepository(repository).commit(day, "my notes/记忆.md", text);
    }

    private void git(String day, String... arguments) throws Exception {
        new TestRepository(repository).git(day, arguments);
    }
}
