package ghostlight.store.markdown;

import static ghostlight.store.Planned.lines;
import static ghostlight.store.TestStores.texts;
import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.model.Dated;
import ghostlight.model.Edit;
import ghostlight.model.Memory;
import ghostlight.store.FileStore;
import ghostlight.store.Planned;
import ghostlight.store.Stores;
import ghostlight.testing.Fixtures;
import ghostlight.testing.TestMemories;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MarkdownAddTest {
    private static final String FILE = "MEMORY.md";

    private final FileStore openClaw = (FileStore) Stores.open(Fixtures.path("openclaw"));
    private final FileStore claude = (FileStore) Stores.open(Fixtures.path("claude-code"));

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '§', textBlock = """
            §# T~## A~- a~  - b~### C~- c~## D~§  ¦ T/A     ¦ §# T~## A~- a~  - b~- X~~### C~- c~## D~§
            §# T~## A~- a~- d§                    ¦ T/A/a   ¦ §# T~## A~- a~  - X~- d§
            §# T~## A~- a§                        ¦ T/Gone  ¦ §# T~## A~- a~~## Gone~~- X§
            §# T~~## A~- a~§                      ¦ §§      ¦ §# T~~- X~~## A~- a~§
            §## A~- a~§                           ¦ §§      ¦ §- X~~## A~- a~§
            §## A~**Open:**~- a~§                 ¦ A       ¦ §## A~~- X~~**Open:**~- a~§
            §# T~- a~## Consolidated Memory (x)~- p~§ ¦ T/Consolidated Memory (x) ¦ §# T~- a~- X~~## Consolidated Memory (x)~- p~§
            - [P2][2031-01-01] a~                 ¦ §§      ¦ - [P2][2031-01-01] a~- [P1][2031-05-06] X~
            <!-- observed: 2031-01-01 -->~~- a~   ¦ §§      ¦ <!-- observed: 2031-01-01 -->~~- a~~<!-- observed: 2031-05-06 | status: active -->~~- X~
            - X~                                  ¦ §§      ¦ - X~
            """)
    void aNewMemoryGoesUnderItsHeadingInTheFilesOwnStyle(String before, String trail, String after) {
        Memory draft = TestMemories.standing("new", "X", trail.isEmpty() ? new String[0] : trail.split("/", -1))
                .withTime(Dated.day(LocalDate.of(2031, 5, 6), Dated.Basis.RECORD));
        for (String end : List.of("\n", "\r\n")) {
            assertThat(Planned.after(openClaw, Map.of(FILE, before.replace("~", end)), List.of(Edit.add(draft))))
                    .containsEntry(FILE, after.replace("~", end));
        }
    }

    @Test
    void aNewMemoryCanTakeThePlaceOfARetiredOne() {
        List<Edit> edits = List.of(
                Edit.retire(openClaw.parse(FILE, "- a\n- b").get(1), null),
                Edit.add(TestMemories.standing("new", "# one\n- two")));
        assertThat(Planned.after(openClaw, Map.of(FILE, "- a\n- b"), edits))
                .containsEntry(FILE, "- a\n- \\# one\n  \\- two");
    }

    @Test
    void aNewMemoryStaysOutOfThePartThatIsCut() {
        String filler = "- forty characters of filler, more or less\n".repeat(450);
        String text = "# T\n## Top\n" + filler + "## Middle\n- m\n## End\n" + filler;
        assertThat(Planned.after(
                                openClaw,
                                Map.of(FILE, text),
                                List.of(Edit.add(TestMemories.standing("new", "X", "T", "Middle"))))
                        .get(FILE))
                .startsWith(lines("# T~~## Middle~~- X~~## Top~"));
        assertThat(Planned.after(
                                claude,
                                Map.of(FILE, "- line\n".repeat(200)),
                                List.of(Edit.add(TestMemories.standing("new", "X"))))
                        .get(FILE))
                .startsWith("- X\n- line\n");
    }

    @Test
    void aVanishedFileComesBackWithItsStructure() {
        String text = lines("# T~~Intro.~~## A~~- a~  - b~- c~~## D~~```~run~```~");
        List<Edit> edits =
                openClaw.parse("memory/people.md", text).stream().map(Edit::add).toList();
        assertThat(Planned.after(openClaw, Map.of(), edits)).containsEntry("memory/people.md", text);
    }

    @Test
    void aVanishedTopicComesBackWithItsIndexLine() {
        String text = lines("---~name: gate~description: The gate is red~metadata:~  type: user~---~~Red since May.~");
        List<Edit> edits =
                claude.parse("user_gate.md", text).stream().map(Edit::add).toList();
        Map<String, String> after = Planned.after(claude, Map.of(FILE, "- [Pump](pump.md) — loud\n"), edits);
        assertThat(after).containsEntry("user_gate.md", text);
        assertThat(texts(claude.parse(FILE, after.get(FILE))))
                .containsExactly("[Pump](pump.md) — loud", "[gate](user_gate.md) — The gate is red");
        assertThat(Planned.after(claude, Map.of(FILE, after.get(FILE)), edits)).isEqualTo(after);
    }
}
