package ghostlight.store.markdown;

import static ghostlight.store.Planned.lines;
import static ghostlight.store.TestStores.withText;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ghostlight.model.ConflictException;
import ghostlight.model.Edit;
import ghostlight.model.Memory;
import ghostlight.store.FileStore;
import ghostlight.store.Planned;
import ghostlight.store.Stores;
import ghostlight.testing.Fixtures;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MarkdownPlanTest {
    private static final String FILE = "MEMORY.md";
    private static final Instant MAY = Instant.parse("2031-05-06T00:00:00Z");

    private final FileStore store = (FileStore) Stores.open(Fixtures.path("openclaw"));

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '§', textBlock = """
            - a~- X~- b~                                   ¦ - a~- b~
            - a~- X                                        ¦ - a
            a~~X                                           ¦ a
            a~~X~                                          ¦ a~
            a~~X~~b~                                       ¦ a~~b~
            X~~b~                                          ¦ b~
            a~## X~b~                                      ¦ a~~b~
            a~- X~---~                                     ¦ a~~---~
            Steps:~1. X~2. b~                              ¦ Steps:~~2. b~
            1. a~2. X~3. b~                                ¦ 1. a~3. b~
            - a~- X~  - b~    - c~- d~                     ¦ - a~- b~  - c~- d~
            > a~>~> X~~b~                                  ¦ > a~~b~
            a~~```sh~X~```~~b~                             ¦ a~~b~
            ---~name: a~note: X~---~b~                     ¦ ---~name: a~---~b~
            - a~<!-- openclaw-memory-lineage:k -->~<!-- openclaw-memory-promotion:k -->~- X <!-- importance: 2 -->~- b~ ¦ - a~- b~
            a~~<!-- observed: 2031-01-01 | status: superseded -->~~- X~~<!-- status: active -->~~- b~ ¦ a~~<!-- status: active -->~~- b~
            <!-- keep me -->~- X~- b~                      ¦ <!-- keep me -->~- b~
            """)
    void retiringRemovesWholeLinesAndLeavesTheRestTidy(String before, String after) {
        for (String end : List.of("\n", "\r\n", "\r")) {
            String text = before.replace("~", end);
            assertThat(apply(text, Edit.retire(memory(text, "X"), null))).isEqualTo(after.replace("~", end));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '§', textBlock = """
            * X <!-- importance: 7 -->~      ¦ X         ¦ new                 ¦ * new <!-- importance: 7 -->~
            - X~- b                          ¦ X         ¦ one~~- two~# three  ¦ - one~  \\- two~  \\# three~- b
            > X~                             ¦ X         ¦ 1. one~===          ¦ > 1\\. one~> \\===~
            X                                ¦ X         ¦ # one <!-- two -->  ¦ \\# one \\<!-- two -->
            - a~    X                        ¦ a~    X   ¦ a~    new           ¦ - a~    new
            §## X ##§                        ¦ X         ¦ 1. one~two #        ¦ ## 1. one two \\# ##
            |k|v|~|-|-|~|a|X|~               ¦ |a|X|     ¦ |a|p|q|             ¦ |k|v|~|-|-|~|a|p\\|q|~
            |k|v|~|-|-|~|a|X|~               ¦ |a|X|     ¦ just~words          ¦ |k|v|~|-|-|~| just words |  |~
            ---~about: X~---~                ¦ X         ¦ port: "9" #1        ¦ ---~about: "port: \\"9\\" #1"~---~
            ---~about: 'X'~---~              ¦ X         ¦ it's                ¦ ---~about: 'it''s'~---~
            ---~about: >~  X~---~            ¦ X         ¦ no                  ¦ ---~about: "no"~---~
            - a~  ```~  X~  ```~             ¦ X         ¦ # one~two           ¦ - a~  ```~  # one~  two~  ```~
            """)
    void aNewTextStaysOneMemoryAndStaysText(String before, String target, String newText, String after) {
        for (String end : List.of("\n", "\r\n")) {
            String text = before.replace("~", end);
            assertThat(apply(text, Edit.rewrite(memory(text, lines(target)), lines(newText))))
                    .isEqualTo(after.replace("~", end));
        }
    }

    @Test
    void aTextThatWouldBreakOutOfItsBlockIsRefused() {
        String text = "```\nX\n```\n\n- b\n";
        assertThatThrownBy(() -> apply(text, Edit.rewrite(memory(text, "X"), "a\n```\nb")))
                .hasMessage("store.wouldDisturb");
    }

    @ParameterizedTest
    @ValueSource(strings = {"<!-- observed: 2031-01-10 | status: active -->\n\n- X\n", "- [P1][2031-01-10] X\n"})
    void aDateMovesOnlyToThatOfTheEvidence(String text) {
        Memory target = memory(text, "X");
        assertThat(apply(text, Edit.rewrite(target, "Y"))).isEqualTo(text.replace("X", "Y"));
        assertThat(apply(text, new Edit(target, "Y", null, MAY, null)))
                .isEqualTo(text.replace("X", "Y").replace("01-10", "05-06"));
    }

    @Test
    void theFrontMattersDateMovesOnlyIfNoOldFactWouldShareIt() {
        String alone = "---\nmodified: 2031-01-10T08:00:00.123Z\n---\n# Gate\nX\n";
        String shared = alone + "\nAn old fact.\n";
        Edit edit = new Edit(memory(alone, "X"), "Y", null, MAY, null);
        assertThat(apply(alone, edit)).isEqualTo("---\nmodified: 2031-05-06T00:00:00Z\n---\n# Gate\nY\n");
        assertThat(apply(shared, edit)).isEqualTo(shared.replace("X", "Y"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', textBlock = """
            ~# A~- X~          ¦ ~new~~# A~- b~- X~       ¦ ~new~~# A~- b~- Y~
            ~# A~- X~# B~- X~  ¦ ~# B~- X~# A~- X~        ¦ ~# B~- X~# A~- Y~
            ~# A~- X~          ¦ ~# B~- X~# A~- X~        ¦ ~# B~- X~# A~- Y~
            ~# A~- X~          ¦ ~# A~- X~- X~            ¦ ~# A~- Y~- X~
            ~# A~- X~- X~      ¦ ~a~# A~- X~- X~- X~      ¦ ~a~# A~- Y~- X~- X~
            ~# A~- X~          ¦ ~# A, renamed~- X~       ¦ ~# A, renamed~- Y~
            """)
    void theTargetIsFoundAfterLinesMoved(String reviewed, String now, String after) {
        assertThat(apply(lines(now), Edit.rewrite(memory(lines(reviewed), "X"), "Y")))
                .isEqualTo(lines(after));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', textBlock = """
            ~# A~- X~# B~- X~  ¦ ~# B~- X~
            ~# A~- X~- b~      ¦ ~# A~- b~# B~- X~
            ~# A~- X~- X~      ¦ ~# A~- X~
            ~# A~- X~          ¦ ~# A~- b~- X~- X~
            """)
    void aTwinIsNeverTakenForTheTarget(String reviewed, String now) {
        assertThatThrownBy(() -> apply(lines(now), Edit.retire(memory(lines(reviewed), "X"), null)))
                .isInstanceOf(ConflictException.class);
    }

    @Test
    void aConflictShowsBothVersionsFromEveryFile() {
        Memory changed = memory("- The gate is red\n", "The gate is red");
        Memory gone = store.parse("USER.md", "- Likes kale\n").get(0);
        List<Edit> edits = List.of(Edit.retire(changed, null), Edit.retire(gone, null));
        assertThatThrownBy(() -> Planned.after(store, Map.of(FILE, "- Pump hums\n- The gate is blue\n"), edits))
                .isInstanceOfSatisfying(
                        ConflictException.class,
                        conflict -> assertThat(conflict.versions())
                                .containsExactly(
                                        new ConflictException.Versions(
                                                changed.place(), "The gate is red", "The gate is blue"),
                                        new ConflictException.Versions(gone.place(), "Likes kale", null)));
    }

    @Test
    void aTopicFileGoesWithItsIndexLineOnceItsWholeBodyIsRetired() {
        FileStore claude = (FileStore) Stores.open(Fixtures.path("claude-code"));
        String index = "- [Gate](gate.md) — red\n- [Pump](pump.md) — loud\n";
        Map<String, String> files = Map.of(FILE, index, "gate.md", "---\nname: gate\n---\n# Gate\nRed.\n\nWide.\n");
        List<Memory> topic = claude.parse("gate.md", files.get("gate.md"));
        Edit red = Edit.retire(withText(topic, "Red."), null);
        Edit wide = Edit.retire(withText(topic, "Wide."), null);
        Edit line = Edit.retire(claude.parse(FILE, index).get(0), null);
        assertThat(Planned.after(claude, files, List.of(red)))
                .containsEntry(FILE, index)
                .containsKey("gate.md");
        assertThat(Planned.after(claude, files, List.of(red, wide)))
                .isEqualTo(Map.of(FILE, "- [Pump](pump.md) — loud\n"))
                .isEqualTo(Planned.after(claude, files, List.of(line, red, wide)));
    }

    private Memory memory(String text, String words) {
        return withText(store.parse(FILE, text), words);
    }

    private String apply(String text, Edit edit) {
        return Planned.after(store, Map.of(FILE, text), List.of(edit)).get(FILE);
    }
}
