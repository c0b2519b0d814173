package ghostlight.store.markdown;

import static ghostlight.store.TestStores.texts;
import static ghostlight.store.TestStores.withText;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import ghostlight.model.Context;
import ghostlight.model.Dated;
import ghostlight.model.Declared;
import ghostlight.model.Form;
import ghostlight.model.Memory;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MarkdownFileTest {
    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void eachBlockIsAMemoryWithItsLinesAndTrail(String lineEnd) {
        String text = """
                # Garden ##

                The shed is
                locked.

                ## **Beds**
                - North bed
                  - grows `kale`
                    and leeks
                1. [ ] Order mulch

                | Tool | **Place** |
                |---|---|
                | rake | shed |

                > Water at dawn.

                ```sh
                water --all
                ```
                """;
        assertThat(parse(text.replace("\n", lineEnd)))
                .extracting(
                        Memory::form,
                        Memory::text,
                        m -> m.place().line(),
                        m -> m.place().lastLine(),
                        m -> String.join("/", m.context().trail()))
                .containsExactly(
                        tuple(Form.HEADING, "Garden", 1, 1, ""),
                        tuple(Form.PARAGRAPH, "The shed is\nlocked.", 3, 4, "Garden"),
                        tuple(Form.HEADING, "**Beds**", 6, 6, "Garden"),
                        tuple(Form.ITEM, "North bed", 7, 7, "Garden/Beds"),
                        tuple(Form.ITEM, "grows `kale`\n    and leeks", 8, 9, "Garden/Beds/North bed"),
                        tuple(Form.ITEM, "[ ] Order mulch", 10, 10, "Garden/Beds"),
                        tuple(Form.TABLE_ROW, "| rake | shed |", 14, 14, "Garden/Beds"),
                        tuple(Form.PARAGRAPH, "Water at dawn.", 16, 16, "Garden/Beds"),
                        tuple(Form.CODE, "water --all", 19, 19, "Garden/Beds"));
    }

    @Test
    void aRowKnowsItsColumnsAndAnItemItsParent() {
        List<Memory> memories = parse("- Tools\n  - rake\n\nStock:\n| Seed | **Left** |\n|--|--|\n| pea | 40 |\n");
        assertThat(withText(memories, "rake").context().parent())
                .isEqualTo(withText(memories, "Tools").id());
        assertThat(withText(memories, "| pea | 40 |").context())
                .extracting(Context::columns, Context::trail)
                .containsExactly(List.of("Seed", "Left"), List.of("Stock"));
    }

    @Test
    void aLabelTypedRightBelowAnItemStartsANewGroup() {
        assertThat(parse("## Week\n**Done:**\n- sow peas\n**Open:**\n- fix hose\n\nAll well.\n- spare\n"))
                .extracting(Memory::text, m -> String.join("/", m.context().trail()))
                .containsExactly(
                        tuple("Week", ""),
                        tuple("**Done:**", "Week"),
                        tuple("sow peas", "Week/Done"),
                        tuple("**Open:**", "Week"),
                        tuple("fix hose", "Week/Open"),
                        tuple("All well.", "Week"),
                        tuple("spare", "Week"));
    }

    @Test
    void anUnpairedFenceSwallowsNothing() {
        assertThat(parse("```\n- one\n\n```json\n{}\n```\n\n- two\n```\n- three\n"))
                .extracting(Memory::form, Memory::text)
                .containsExactly(
                        tuple(Form.ITEM, "one"),
                        tuple(Form.CODE, "{}"),
                        tuple(Form.ITEM, "two"),
                        tuple(Form.ITEM, "three"));
    }

    @Test
    void htmlAndGeneratedBlocksHideNoMemoryAndAddNone() {
        assertThat(texts(parse("""
                <details>
                - inside
                </details>
                <!-- a remark
                over two lines -->
                <!-- openclaw:dreaming:light:start -->
                - Candidate: noise
                <!-- openclaw:dreaming:light:end -->
                <!-- never closed
                - after
                """))).containsExactly("inside", "<!-- never closed", "after");
    }

    @Test
    void aRuleBelowASentenceDoesNotMakeItAHeading() {
        assertThat(parse("Garden\n======\n\nGate: green\n---\n"))
                .extracting(Memory::form, Memory::text)
                .containsExactly(tuple(Form.HEADING, "Garden"), tuple(Form.PARAGRAPH, "Gate: green"));
    }

    @Test
    void annotationsAreDeclaredAndStayOutOfTheText() {
        List<Memory> memories = parse("""
                ## Promoted From Short-Term Memory (2031-05-09)
                <!-- openclaw-memory-promotion:k1 -->
                - Gate is green. [score=0.8 signals=4 recalls=3 avg=0.7 source=memory/2031-03-14.md:3-3] <!-- importance: 7 -->
                - Hose is new. Source: memory/2031-04-01.md#L3-L3
                - [P1][2031-02-10] Pump is loud
                """);
        assertThat(memories)
                .extracting(
                        Memory::text,
                        m -> m.time().date().toString(),
                        m -> m.time().basis())
                .endsWith(
                        tuple("Gate is green.", "2031-03-14", Dated.Basis.TEXT),
                        tuple("Hose is new.", "2031-04-01", Dated.Basis.TEXT),
                        tuple("Pump is loud", "2031-02-10", Dated.Basis.TEXT));
        assertThat(memories.get(1).declared())
                .extracting(Declared::importance, Declared::recalls, Declared::source)
                .containsExactly(7.0, 3, "memory/2031-03-14.md:3-3");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            MEMORY.md            | ## Review (2031-04-02)     | 2031-04-02 HEADING
            MEMORY.md            | ## 2031年4月2日 复盘        | 2031-04-02 HEADING
            MEMORY.md            | ## Sown April 2nd, 2031    | 2031-04-02 HEADING
            MEMORY.md            | ## Permit (due 2031-04-02) | none
            MEMORY.md            | ## Week of 04-02           | none
            MEMORY.md            | ## Part 2031-13-45         | none
            memory/2031-04-01.md | ## Beds                    | 2031-04-01 FILE_NAME
            memory/2031-04-01.md | ## Fair on 2031-06-07      | 2031-04-01 FILE_NAME
            memory/2031-04-01.md | ## 2031-04-02 morning      | 2031-04-02 HEADING
            log-20310401.md      | ## Beds                    | 2031-04-01 FILE_NAME
            """)
    void timeComesFromAHeadingOrTheFileName(String file, String heading, String expected) {
        Dated time = withText(
                        MarkdownFile.parse(file, heading + "\n### Below\n- fact\n", Layout.OPENCLAW)
                                .memories(),
                        "fact")
                .time();
        assertThat(time == null ? "none" : time.date() + " " + time.basis()).isEqualTo(expected);
    }

    @Test
    void frontMatterIsReadEvenWhereYamlWouldRefuseIt() {
        List<Memory> memories = parse("""
                ---
                name: pump
                description: Pump: loud again
                quoted: "say \\"hi\\""
                folded: >-
                  two
                  lines
                metadata:
                  type: project
                  modified: 2031-04-02T10:00:00Z
                ---
                Body.
                """);
        assertThat(texts(memories)).containsExactly("pump", "Pump: loud again", "say \"hi\"", "two lines", "Body.");
        assertThat(memories.get(1).context().trail()).containsExactly("pump", "description");
        assertThat(memories.get(4).time())
                .isEqualTo(new Dated(Instant.parse("2031-04-02T10:00:00Z"), Dated.Basis.RECORD));
    }

    @Test
    void rulesAroundProseAreNotFrontMatter() {
        assertThat(texts(parse("---\n# Beds\n- kale\n\n---\n"))).containsExactly("Beds", "kale");
    }

    @Test
    void idsSurviveEditsToOtherMemoriesAndTellTwinsApart() {
        List<Memory> before = parse("# A\n- kale\n- open\n- open\n# B\n- open\n");
        List<Memory> after = parse("intro\r\n\r\n# Renamed\r\n* kale\r\n");
        assertThat(before).extracting(Memory::id).doesNotHaveDuplicates();
        assertThat(withText(after, "kale").id())
                .isEqualTo(withText(before, "kale").id());
    }

    @ParameterizedTest
    @ValueSource(strings = {"> ", "- ", "[", "*a ", "<!-- ", "<!-- a --> ", "<p>", "| ", "`", "_", "2031-", " "})
    void aHugeLineOfOneMarkIsRead(String mark) {
        String line = mark.repeat(50_000);
        assertThat(texts(parse("# " + line + "\n- " + line + "\n  - a\n\n" + line + "\n\n# End\n")))
                .endsWith("End");
    }

    private static List<Memory> parse(String text) {
        return MarkdownFile.parse("MEMORY.md", text, Layout.OPENCLAW).memories();
    }
}
