package ghostlight.writeback;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.model.Edit;
import ghostlight.model.Form;
import ghostlight.model.Memory;
import ghostlight.model.Receipt;
import ghostlight.testing.Fixtures;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RealStoresTest {
    @TempDir
    Path temp;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "openclaw/workspace",
                "claude-code/memory",
                "cases/2-openclaw-creator-zh/store",
                "cases/4-claude-code-software/store"
            })
    void applyThenUndoRestoresEveryByte(String fixture) throws IOException {
        Path folder = Fixtures.copy(fixture, temp);
        Map<String, String> before = Fixtures.bytesOf(folder);
        Scene scene = new Scene(folder);
        List<Memory> items = scene.memories().stream()
                .filter(memory -> memory.form() == Form.ITEM || memory.form() == Form.INDEX_LINE)
                .toList();
        Memory last = items.get(items.size() - 1);

        Receipt receipt =
                scene.apply(Edit.rewrite(items.get(0), items.get(0).text() + " again"), Edit.retire(last, null));

        assertThat(receipt.notices()).isEqualTo(scene.store.afterWriteBack());
        assertThat(Fixtures.bytesOf(folder)).isNotEqualTo(before);
        assertThat(scene.past())
                .extracting(Memory::text)
                .containsExactly(items.get(0).text(), last.text());

        new Scene(folder).undo(receipt);

        assertThat(Fixtures.bytesOf(folder)).isEqualTo(before);
        assertThat(scene.past()).isEmpty();
        assertThat(scene.writeBack.recover()).isEmpty();
    }
}
