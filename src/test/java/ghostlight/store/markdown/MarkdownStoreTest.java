package ghostlight.store.markdown;

import static ghostlight.store.TestStores.read;
import static ghostlight.store.TestStores.texts;
import static ghostlight.store.TestStores.warnings;
import static ghostlight.store.TestStores.withText;
import static ghostlight.store.TestStores.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import ghostlight.model.Dated;
import ghostlight.model.Form;
import ghostlight.model.Memory;
import ghostlight.model.Progress;
import ghostlight.model.Standing;
import ghostlight.model.StoreInfo;
import ghostlight.store.Store;
import ghostlight.store.Stores;
import ghostlight.testing.Fixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MarkdownStoreTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "openclaw, openclaw, workspace",
        "openclaw/workspace, openclaw, workspace",
        "claude-code, claude-code, memory",
        "claude-code/memory, claude-code, memory",
        "openclaw/workspace/USER.md, markdown, USER.md",
        "openclaw/workspace/memory, markdown, memory"
    })
    void theKindIsDetected(String fixture, String kind, String location) {
        StoreInfo info = Stores.open(Fixtures.path(fixture)).info();
        assertThat(info.kind()).isEqualTo(kind);
        assertThat(info.location()).hasFileName(location);
    }

    @Test
    void aSupersededProfileEntryIsStillLoaded() {
        List<Memory> memories = read(Fixtures.path("openclaw")).memories();
        Memory old = withText(memories, "Prefer long, detailed answers.");
        Memory active = withText(memories, "Prefer short answers.");
        assertThat(old.standing()).isEqualTo(Standing.LOADED);
        assertThat(old.declared().superseded()).isTrue();
        assertThat(active.declared().supersedes()).containsExactly(old.id());
        assertThat(active.time()).isEqualTo(Dated.day(LocalDate.of(2026, 4, 2), Dated.Basis.TEXT));
    }

    @Test
    void theCopiesOfAClaudeCodeFactShareATopic() {
        assertThat(read(Fixtures.path("claude-code")).memories())
                .filteredOn(memory -> "user_location.md".equals(memory.context().topic()))
                .extracting(Memory::form, Memory::standing, Memory::text)
                .containsExactly(
                        tuple(Form.INDEX_LINE, Standing.LOADED, "[Home city](user_location.md) — Mara lives in Lisbon"),
                        tuple(Form.FIELD, Standing.STORED, "user-location"),
                        tuple(Form.FIELD, Standing.STORED, "Mara lives in Lisbon"),
                        tuple(Form.PARAGRAPH, Standing.STORED, "Mara lives in Lisbon."));
    }

    @Test
    void aWorkspaceIsReadAsItsHostReadsIt() throws IOException {
        for (String file : List.of(
                "MEMORY.md",
                "README.md",
                "DREAMS.md",
                "skills/x/SKILL.md",
                ".ghostlight/a.md",
                "users/kim/USER.md",
                "memory/2031-04-02-review.md",
                "memory/people.md",
                "memory/archive/2031-01-01.md",
                "memory/imports/codex/a.md",
                "memory/.dreams/a.md")) {
            write(folder, file, "- fact\n");
        }
        assertThat(read(folder).memories())
                .extracting(m -> m.place().file(), Memory::standing, Memory::scope)
                .containsExactly(
                        tuple("MEMORY.md", Standing.LOADED, "default"),
                        tuple("memory/2031-04-02-review.md", Standing.DIARY, "default"),
                        tuple("memory/people.md", Standing.STORED, "default"),
                        tuple("memory/archive/2031-01-01.md", Standing.ARCHIVE, "default"),
                        tuple("memory/imports/codex/a.md", Standing.ARCHIVE, "default"),
                        tuple("users/kim/USER.md", Standing.LOADED, "kim"));
    }

    @Test
    void aFileThatCannotBeReadIsNamedAndTheRestOpens() throws IOException {
        write(folder, "a.md", "- kale\n");
        Files.write(folder.resolve("b.md"), new byte[] {1, 0, 0, 2, 3});
        Files.createSymbolicLink(folder.resolve("c.md"), folder.resolve("gone"));
        Store.Contents contents = read(folder);
        assertThat(texts(contents.memories())).containsExactly("kale");
        assertThat(warnings(contents))
                .anyMatch(text -> text.startsWith("b.md: this is not a text"))
                .anyMatch(text -> text.startsWith("c.md: this is a broken link"));
    }

    @Test
    void aLinkAddsNoSecondCopyAndALoopEnds() throws IOException {
        Path real = write(folder, "CLAUDE.md", "- kale\n");
        Files.createSymbolicLink(folder.resolve("AGENTS.md"), real);
        Files.createSymbolicLink(folder.resolve("loop"), folder);
        assertThat(read(folder).memories())
                .extracting(memory -> memory.place().file())
                .containsExactly("CLAUDE.md");
    }

    @Test
    void onlyAChangedFileIsParsedAgain() throws IOException {
        write(folder, "a.md", "- kale\n");
        write(folder, "b.md", "- leek\n");
        Store store = Stores.open(folder);
        List<Memory> first = store.read(Progress.NONE).memories();
        write(folder, "b.md", "- peas\n");
        List<Memory> second = store.read(Progress.NONE).memories();
        assertThat(texts(second)).containsExactly("kale", "peas");
        assertThat(second.get(0)).isSameAs(first.get(0));
    }
}
