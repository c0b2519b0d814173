package ghostlight.store;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.model.Dated;
import ghostlight.model.Declared;
import ghostlight.model.Memory;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that were pasted, typed by hand or damaged in part. */
class AsPeopleSaveTest {
    private static final String WRAPPED = """
            {
              "version": 1,
              "memories": [
                {"text": "Gate is red", "tags": ["a"]},
                %s
                {"text": "Door is blue"}
              ],
              "labels": [{"name": "x"}]
            }
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"```json\n%s```\n", "// exported\n%s", "# exported\n\n%s"})
    void aWrappedArrayOpensInsideAFenceOrBelowAComment(String surroundings) throws IOException {
        Store.Contents contents = read("m.json", surroundings.formatted(WRAPPED.formatted("")));
        assertThat(TestStores.texts(contents.memories())).containsExactly("Gate is red", "Door is blue");
        assertThat(contents.warnings()).isEmpty();
    }

    @Test
    void aDamagedRecordInAWrappedArrayIsNamedAndKept() throws IOException {
        String damaged = "{\"text\": \"Roof is \"flat\"},";
        Store.Contents contents = read("m.json", WRAPPED.formatted(damaged));
        assertThat(TestStores.texts(contents.memories())).containsExactly("Gate is red", "Door is blue");
        assertThat(TestStores.warnings(contents)).singleElement().asString().startsWith("m.json, line 5:");

        Curator curator = Curator.of(folder.resolve("m.json"));
        curator.apply(curator.rewrite("Door is blue", "Door is green"));
        assertThat(folder.resolve("m.json"))
                .hasContent(WRAPPED.formatted(damaged).replace("blue", "green"));
    }

    @Test
    void aWrappedArrayThatIsCutOffOpensAsFarAsItGoes() throws IOException {
        Store.Contents contents = read("m.json", WRAPPED.substring(0, WRAPPED.indexOf("%s")) + "{\"text\": \"Ro");
        assertThat(TestStores.texts(contents.memories())).containsExactly("Gate is red");
        assertThat(TestStores.warnings(contents).get(0)).contains("line 5", "cut off");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\u00A0", "\u3000"})
    void anySpaceMakesAListOrAHeading(String space) throws IOException {
        List<Memory> memories = read(
                        "m.md", "##_Kim\n-_Lives in Oslo\n__-_by the sea\n-_Owns a kayak\n".replace("_", space))
                .memories();
        assertThat(TestStores.texts(memories)).containsExactly("Kim", "Lives in Oslo", "by the sea", "Owns a kayak");
        assertThat(memories.get(2).context().trail()).containsExactly("Kim", "Lives in Oslo");

        Curator curator = Curator.of(folder.resolve("m.md"));
        curator.apply(curator.rewrite("Lives in Oslo", "Lives in Bergen"), curator.retire("Owns a kayak"));
        assertThat(folder.resolve("m.md"))
                .content(StandardCharsets.UTF_8)
                .isEqualTo("##_Kim\n-_Lives in Bergen\n__-_by the sea\n".replace("_", space));
    }

    @Test
    void annotationsStayAnnotationsAmongNoBreakSpaces() throws IOException {
        String text = "- [P1] Kayak <!-- trigger: boat --> <!-- importance: 7 --> \n".replace(' ', '\u00A0');
        assertThat(read("m.md", text).memories())
                .singleElement()
                .extracting(Memory::text, memory -> memory.declared().importance())
                .containsExactly("Kayak", 7.0);
    }

    @Test
    void anOperationLogOpensWithFencesCommentsAndWholeNumbersWithAPoint() throws IOException {
        String log =
                "```json\n// export\n[\n{'seq':1.0,'op':'set','slot':'a','value':'x'},\n{'seq':2.0,'op':'set','slot':'a','value':'y'}\n]\n```";
        assertThat(read("ops.jsonl", log.replace('\'', '"')).memories())
                .extracting(Memory::id)
                .containsExactly("op1:a", "op2:a");
    }

    @Test
    void aCommentInTheMemoryServersFileIsNamedAsWhatBreaksTheServer() throws IOException {
        Store.Contents contents = read(
                "memory.jsonl",
                "// mine\n{\"type\":\"entity\",\"name\":\"Kim\",\"entityType\":\"person\",\"observations\":[\"Likes tea\"]}");
        assertThat(TestStores.texts(contents.memories())).containsExactly("Likes tea");
        assertThat(TestStores.warnings(contents)).singleElement().asString().contains("line 1", "server fails");
    }

    @Test
    void aTableLibrarysGapsAndWholeNumbersKeepTheirMeaning() throws IOException {
        Store.Contents contents = read("m.jsonl", """
                {"id": 1, "text": "Gate is red", "scope": NaN, "slot": NaN, "supersedes": NaN, "importance": NaN}
                {"id": 2, "text": "Gate is green", "scope": "NaN", "supersedes": 1.0}
                """);

        assertThat(contents.warnings()).isEmpty();
        assertThat(contents.memories().get(0).declared()).isEqualTo(Declared.NOTHING);
        assertThat(contents.memories()).extracting(Memory::scope).containsExactly(Memory.DEFAULT_SCOPE, "NaN");
        assertThat(contents.memories().get(1).declared().supersedes()).containsExactly("1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"```json\n%s}\n```\n", "// saved by hand\n%s}", "%s,}", "%s, \"score\": NaN}"})
    void aMem0ExportIsStillOneWhenPastedOrEdited(String saved) throws IOException {
        Path file = TestStores.write(
                folder,
                "all.json",
                saved.formatted("{\"results\": [{\"id\": \"a\", \"memory\": \"Likes tea\", \"hash\": \"h\"}]"));

        assertThat(Stores.open(file).info().kind()).isEqualTo("mem0-export");
        assertThat(TestStores.texts(TestStores.read(file).memories())).containsExactly("Likes tea");
    }

    @Test
    void frontMatterAndDatesSurviveNoBreakSpaces() throws IOException {
        String text = "---\nname: kim\n---\n## 2 April 2031\n- Owns a kayak\n".replace(' ', '\u00A0');
        Memory kayak = read("m.md", text).memories().get(2);

        assertThat(kayak.context().trail()).startsWith("kim");
        assertThat(kayak.time()).isEqualTo(Dated.day(LocalDate.of(2031, 4, 2), Dated.Basis.HEADING));
    }

    private Store.Contents read(String name, String text) throws IOException {
        return TestStores.read(TestStores.write(folder, name, text));
    }
}
