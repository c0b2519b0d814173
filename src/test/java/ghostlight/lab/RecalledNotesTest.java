package ghostlight.lab;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.model.Edit;
import ghostlight.model.Memory;
import ghostlight.testing.TestMemories;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecalledNotesTest {
    private static final Memory OLD = TestMemories.standing("m1", "Port 8080");

    @ParameterizedTest
    @ValueSource(strings = {"%s", "  - [x] %s <!-- note -->", "3. %s", "    12→- %s", "7\t%s", "description: \"%s\""})
    void anEditFindsItsLineHoweverItWasShown(String line) {
        RecalledNotes notes = new RecalledNotes("Before\n" + line.formatted("Port 8080") + "\nAfter");

        assertThat(notes.edited(Edit.rewrite(OLD, "Port $9")).text())
                .isEqualTo("Before\n" + line.formatted("Port $9") + "\nAfter");
        assertThat(notes.edited(Edit.retire(OLD, null)).text()).isEqualTo("Before\nAfter");
    }

    @ParameterizedTest
    @ValueSource(strings = {"- Port 8080 was ours once", "- Staging: Port 8080"})
    void anotherMemoryThatQuotesItsWordsStays(String line) {
        assertThat(new RecalledNotes(line).edited(Edit.retire(OLD, null)).text())
                .isEqualTo(line);
    }
}
