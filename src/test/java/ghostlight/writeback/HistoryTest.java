package ghostlight.writeback;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import ghostlight.model.Edit;
import ghostlight.model.Memory;
import ghostlight.model.Receipt;
import ghostlight.model.Standing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HistoryTest {
    private static final Instant MARCH = Instant.parse("2026-03-02T00:00:00Z");
    private static final String LEDGER = """
            {"id":"m1","text":"Lives in Porto","time":"2026-01-05T00:00:00Z","slot":"home","value":"Porto"}
            {"id":"m2","text":"Has a cat"}
            """;

    @TempDir
    Path folder;

    @Test
    void aRetiredMemoryKeepsItsContextAndTimeAndNamesItsSuccessor() throws IOException {
        Scene scene = open("notes.md", "# Home (2026-01-05)\n\n- Lives in Porto\n- Moved to Ghent\n");
        Memory old = scene.memory("Porto");
        String successor = scene.memory("Ghent").id();

        scene.apply(Edit.retire(old, successor));

        assertThat(old.time()).isNotNull();
        assertThat(scene.past())
                .containsExactly(old.withStanding(Standing.RETIRED)
                        .withDeclared(old.declared().withReplacedBy(successor)));
    }

    @Test
    void aRecordRewrittenTwiceLeavesAChainOfUniqueIds() throws IOException {
        Scene scene = open("ledger.jsonl", LEDGER);
        scene.apply(new Edit(scene.memory("Porto"), "Lives in Ghent", "Ghent", MARCH, null));
        Receipt second = scene.apply(new Edit(scene.memory("Ghent"), "Lives in Turin", "Turin", Scene.NOW, null));

        assertThat(scene.past())
                .extracting(
                        Memory::id,
                        memory -> memory.declared().value(),
                        memory -> memory.declared().replacedBy())
                .containsExactly(tuple("m1~1", "Porto", "m1~2"), tuple("m1~2", "Ghent", "m1"));

        scene.writeBack.undo(second.transaction().id(), Set.of("m1~2"), Scene.NOW, false);

        assertThat(scene.past())
                .extracting(Memory::id, memory -> memory.declared().replacedBy())
                .containsExactly(tuple("m1~1", "m1"));
    }

    @Test
    void aLineThatReturnsIsAnotherMemoryThanTheRetiredOne() throws IOException {
        Scene scene = open("notes.md", "- Has a cat\n- Likes tea\n");
        scene.apply(scene.retire("cat"));
        Scene.append(folder.resolve("notes.md"), "- Has a cat\n");

        assertThat(scene.writeBack.withHistory(scene.memories()))
                .extracting(Memory::id)
                .hasSize(3)
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @ValueSource(strings = {"- Lives in Porto\n", "# Notes of 2026-01-05\n\n- Lives in Porto\n"})
    void aNewValueTakesTheDateOfItsEvidence(String text) throws IOException {
        Scene scene = open("notes.md", text);

        scene.apply(new Edit(scene.memory("Porto"), "Lives in Ghent", "Ghent", MARCH, null));

        assertThat(scene.writeBack.withHistory(scene.memories()))
                .filteredOn(memory -> memory.text().equals("Lives in Ghent"))
                .extracting(memory -> memory.time().instant())
                .containsExactly(MARCH);
    }

    @Test
    void ledgersInOneFolderHaveAHistoryEach() throws IOException {
        Scene one = open("one.jsonl", LEDGER);
        Scene other = open("other.jsonl", LEDGER);

        one.apply(one.retire("cat"));

        assertThat(one.past()).hasSize(1);
        assertThat(other.past()).isEmpty();
        assertThat(other.writeBack.transactions()).isEmpty();
    }

    private Scene open(String name, String text) throws IOException {
        return new Scene(Files.writeString(folder.resolve(name), text));
    }
}
