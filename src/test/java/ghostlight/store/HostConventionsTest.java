package ghostlight.store;

import static ghostlight.store.TestStores.texts;
import static ghostlight.store.TestStores.withText;
import static ghostlight.store.TestStores.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import ghostlight.model.Edit;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Standing;
import ghostlight.model.Survey;
import ghostlight.testing.Fixtures;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What each host expects of its files, beyond what every kind of store does. */
class HostConventionsTest {
    private static final String HOME = "Kim lives in Lisbon";

    @TempDir
    Path folder;

    @Test
    void hermesKeepsItsDelimiterAndItsLimit() throws IOException {
        Curator curator = new Curator(Samples.HERMES.writeTo(folder));
        write(folder, "config.yaml", "memory:\n  user_char_limit: 80\n");
        assertThatThrownBy(() -> curator.apply(curator.rewrite(HOME, "x".repeat(60))))
                .hasMessage("store.overHostLimit");
        curator.apply(curator.rewrite(HOME, "😀".repeat(20) + "\n§\nb"), curator.retire("Kim owns a kayak"));
        assertThat(folder.resolve("memories/USER.md"))
                .content(StandardCharsets.UTF_8)
                .isEqualTo("😀".repeat(20) + "\n§ \nb\n§\nPays in €,\nnever by § 12");
        assertThat(curator.store().survey(curator.memories()).loads())
                .extracting(Survey.Load::file, Survey.Load::size)
                .containsExactly(tuple("MEMORY.md", 11), tuple("USER.md", 52));
    }

    @Test
    void anMcpRelationChangesItsObjectAndNoFactIsStoredTwice() throws IOException {
        Curator curator = new Curator(Samples.MCP.writeTo(folder));
        assertThatThrownBy(() -> curator.apply(curator.rewrite("Kim works at Red Mill", "Kim left")))
                .hasMessage("store.mcp.relation");
        curator.apply(
                curator.rewrite("Kim works at Red Mill", "Kim works at Blue Yard"),
                curator.rewrite(HOME, "Kim owns a kayak"));
        assertThat(folder.resolve("memory.json"))
                .content()
                .contains("\"observations\":[\"Kim owns a kayak\"]")
                .endsWith("\"to\":\"Blue_Yard\",\"relationType\":\"works_at\"}");
    }

    @Test
    void theMcpServersOwnFileReadsWithEntitiesAsSubjects() {
        List<Memory> memories = TestStores.read(Fixtures.path("mcp-memory")).memories();
        assertThat(memories).hasSize(24);
        assertThat(withText(memories, "Lives in Porto").context().trail()).containsExactly("João Reis");
        assertThat(texts(memories))
                .contains("Health check is \"GET /healthz\"\nand returns 204", "Mara Okafor lives in Berlin");
    }

    @Test
    void hippocampusGetsKeywordsAnIdAndAnImportance() throws IOException {
        Curator curator = new Curator(Samples.HIPPOCAMPUS.writeTo(folder));
        Memory home = withText(curator.memories(), HOME);
        assertThat(home)
                .extracting(Memory::standing, memory -> memory.declared().recalls())
                .containsExactly(Standing.LOADED, 2);
        curator.apply(
                new Edit(home, "Kim lives in Oslo", "Oslo", null, null), curator.addBeside(HOME, "Kim keeps bees"));
        JsonNode entries = new ObjectMapper()
                .readTree(folder.resolve("index.json").toFile())
                .path("memories");
        assertThat(entries.at("/0/keywords")).hasToString("[\"home\",\"oslo\"]");
        assertThat(entries.at("/2/id").asText()).isEqualTo("mem_008");
        assertThat(entries.at("/2/importance").isNumber()).isTrue();
    }

    @Test
    void anAgentFileKeepsItsLimitsAndItsReadOnlyBlocks() throws IOException {
        Curator curator = new Curator(Samples.AGENT_FILE.writeTo(folder));
        assertThatThrownBy(() -> curator.apply(curator.retire("Be brief"))).hasMessage("store.readOnly");
        assertThatThrownBy(() -> curator.apply(curator.rewrite(HOME, "x".repeat(200))))
                .hasMessage("store.overHostLimit");
    }

    @Test
    void eachAgentOfAnAgentFileIsAScopeAndAnOlderExportReadsToo() throws IOException {
        write(folder, "two.af", """
                {"agents":[{"name":"a","block_ids":["block-0"]},{"name":"b","block_ids":["block-1"]}],
                 "blocks":[{"id":"block-0","label":"human","value":"Tea"},{"id":"block-1","label":"human","value":"Tea"}]}""");
        write(folder, "old.af", "{\"core_memory\":[{\"label\":\"human\",\"value\":\"## Food\\nTea\"}]}");
        assertThat(TestStores.read(folder.resolve("two.af")).memories())
                .extracting(Memory::scope)
                .containsExactly("a", "b");
        assertThat(withText(TestStores.read(folder.resolve("old.af")).memories(), "Tea")
                        .context()
                        .trail())
                .containsExactly("human", "Food");
    }

    @Test
    void aCopyThatTheHostWillStillFindIsNamedBeforeApply() throws IOException {
        write(folder, "workspace/SOUL.md", "Be brief\n");
        write(folder, "workspace/MEMORY.md", "- [P1][2026-01-01] Has a cold\n- Likes tea\n");
        write(folder, "workspace/memory/archive/auto-2026-02-01.md", "- [P2][2026-01-01] Has a cold\n");
        Curator openClaw = Curator.of(folder.resolve("workspace"));
        assertThat(openClaw.store().beforeWriteBack(List.of(openClaw.retire("Has a cold"))))
                .containsExactly(Message.of("store.before.openclaw", "memory/archive/auto-2026-02-01.md"));
        assertThat(openClaw.store().beforeWriteBack(List.of(openClaw.retire("Likes tea"))))
                .isEmpty();

        Curator hippocampus = new Curator(Samples.HIPPOCAMPUS.writeTo(folder));
        assertThat(hippocampus.store().beforeWriteBack(List.of(hippocampus.retire(HOME))))
                .hasSize(1);
        assertThat(hippocampus.store().beforeWriteBack(List.of(hippocampus.retire("Kim owns a kayak"))))
                .isEmpty();
    }

    @Test
    void aRetiredObservationComesBackAfterTheServerHasRewrittenItsEntity() throws IOException {
        Curator curator = new Curator(Samples.MCP.writeTo(folder));
        curator.apply(curator.retire("Kim owns a kayak"));
        write(
                folder,
                "memory.json",
                Files.readString(folder.resolve("memory.json")).replace("Lisbon\"", "Lisbon\",\"Plays oboe\""));
        curator.undo();
        assertThat(texts(curator.memories()))
                .containsExactlyInAnyOrder(HOME, "Plays oboe", "Kim owns a kayak", "Kim works at Red Mill");
    }

    @Test
    void aPriorityTagGivesImportanceAndSurvivesARewrite() throws IOException {
        Curator curator = Curator.of(write(folder, "MEMORY.md", "- [P0] Avoids nuts\n- [P2][2031-01-01] Has a cold\n"));
        assertThat(curator.memories())
                .extracting(memory -> memory.declared().importance())
                .containsExactly(10.0, 3.0);
        curator.apply(curator.rewrite("Avoids nuts", "Avoids soy"));
        assertThat(folder.resolve("MEMORY.md")).content().startsWith("- [P0] Avoids soy\n");
    }
}
