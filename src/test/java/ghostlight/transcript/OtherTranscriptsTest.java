package ghostlight.transcript;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import ghostlight.model.Conversation;
import ghostlight.model.Progress;
import ghostlight.model.Recall;
import ghostlight.model.Turn;
import ghostlight.model.Turn.Speaker;
import ghostlight.testing.Fixtures;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OtherTranscriptsTest {
    private static final String EXPORT = """
            [{"conversation_id":"%s","create_time":1775037600.5,"current_node":"a2","mapping":{
              "root":{"parent":"a2","message":null},
              "memory":{"parent":"root","message":{"author":{"role":"assistant"},"content":{"content_type":"model_editable_context","model_set_context":"1. Desk 12"},"metadata":{"is_visually_hidden_from_conversation":true}}},
              "dropped":{"parent":"memory","message":{"author":{"role":"user"},"content":{"content_type":"text","parts":["Whch dsk"]}}},
              "u":{"parent":"memory","message":{"author":{"role":"user"},"create_time":null,"content":{"content_type":"multimodal_text","parts":[{"asset_pointer":"x"},"Which desk?"]}}},
              "t":{"parent":"u","message":{"author":{"role":"assistant"},"content":{"content_type":"thoughts"}}},
              "a1":{"parent":"t","message":{"author":{"role":"assistant"},"recipient":"bio","content":{"content_type":"text","parts":["Asks about desks"]}}},
              "a2":{"parent":"a1","message":{"author":{"role":"assistant"},"recipient":"all","content":{"content_type":"text","parts":["Desk 12."]}}}}}]
            """;

    @TempDir
    Path folder;

    @Test
    void codexsTurnsCountOnceAndItsInstructionsAreRecalls() {
        List<Turn> turns = read(Fixtures.path("codex/rollout.jsonl")).get(0).turns();

        assertThat(turns)
                .extracting(Turn::text, Turn::truncated)
                .containsExactly(tuple("Which port does the dev server use?", false), tuple("Port 8080.", false));
        assertThat(turns.get(0).recalls())
                .extracting(Recall::file, Recall::automatic)
                .containsExactly(tuple("/home/mara/tidepool/AGENTS.md", true), tuple(null, false));
        assertThat(turns.get(1).toolResults()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"""
        {"messages":[{"role":"system","content":"Notes: desk 12"},{"role":"user","content":"Which desk?"},
         {"role":"assistant","content":null,"tool_calls":[{"id":"1","type":"function","function":{"name":"search_memory","arguments":"{}"}}]},
         {"role":"tool","tool_call_id":"1","content":"Sits at desk 12"},{"role":"assistant","content":"Desk 12."}]}""", """
        {"system":[{"type":"text","text":"Notes: desk 12"}],"messages":[{"role":"user","content":"Which desk?"},
         {"role":"assistant","content":[{"type":"tool_use","id":"1","name":"mcp__graph__search_nodes","input":{}}]},
         {"role":"user","content":[{"type":"tool_result","tool_use_id":"1","content":[{"type":"text","text":"Sits at desk 12"}]}]},
         {"role":"assistant","content":[{"type":"text","text":"Desk 12."}]}]}"""})
    void aMessageListsSystemTextAndMemoryToolsAreRecalls(String list) throws IOException {
        String oneLine = list.replace("\n", "") + "\n";
        List<Turn> turns = read(Files.writeString(folder.resolve("chat.json"), list))
                .get(0)
                .turns();

        assertThat(turns)
                .filteredOn(turn -> !turn.text().isEmpty())
                .extracting(Turn::speaker, Turn::text)
                .containsExactly(tuple(Speaker.USER, "Which desk?"), tuple(Speaker.ASSISTANT, "Desk 12."));
        assertThat(turns)
                .flatExtracting(Turn::recalls)
                .extracting(Recall::text, Recall::automatic)
                .containsExactly(tuple("Notes: desk 12", true), tuple("Sits at desk 12", false));
        assertThat(read(Files.writeString(folder.resolve("many.jsonl"), oneLine + oneLine)))
                .extracting(Conversation::id)
                .containsExactly("many#1", "many#2");
    }

    @Test
    void aChatGptExportIsReadFromItsZipAlongTheBranchThatWasKept() throws IOException {
        Path export = folder.resolve("export.zip");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(export))) {
            for (String name : List.of("user.json", "data/conversations-000.json", "data/conversations-001.json")) {
                zip.putNextEntry(new ZipEntry(name));
                zip.write(EXPORT.replace("%s", name).getBytes(StandardCharsets.UTF_8));
            }
        }

        assertThat(read(export)).hasSize(2).allSatisfy(conversation -> {
            assertThat(conversation.turns()).extracting(Turn::text).containsExactly("Which desk?", "Desk 12.");
            assertThat(conversation.turns().get(0).recalls())
                    .containsExactly(new Recall(null, null, "1. Desk 12", true));
            assertThat(conversation.turns().get(0).time()).isEqualTo("2026-04-01T10:00:00Z");
        });
    }

    private static List<Conversation> read(Path path) {
        Transcripts.Read read = new Transcripts().read(List.of(path), Progress.NONE);
        assertThat(read.warnings()).isEmpty();
        return read.conversations();
    }
}
