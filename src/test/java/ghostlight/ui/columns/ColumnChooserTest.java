package ghostlight.ui.columns;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.model.Columns;
import ghostlight.model.Memory;
import ghostlight.ui.AppTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.control.ComboBox;
import org.junit.jupiter.api.Test;

class ColumnChooserTest extends AppTest {
    @Test
    void aForeignTableAsksForItsColumnsAndOpensByThem() throws IOException {
        Path table = Files.writeString(folder.resolve("export.csv"), """
                ref;who;said;seen
                9f86d081884c7d659a2feaa0c55ad015a3bf4f1b;kim;Home city: Lisbon;2031-01-02
                60303ae22b998861bce3b28f33eec1be758a213c;kim;Home city: Oslo;2031-04-02
                """);
        launch();
        interact(() -> window.opener().open(table));
        awaitText("#columns-text", "Home city: Lisbon");
        awaitText("#columns-time", "seen");
        ComboBox<?> scope = (ComboBox<?>) awaitNode("#columns-scope");
        interact(() -> scope.getSelectionModel().select(2));
        click("#sheet-confirm");

        awaitText("#sentence", "Lisbon");
        assertThat(store().audit().analysis().memories())
                .extracting(Memory::scope)
                .containsOnly("kim");
        assertThat(new ColumnsModel(app.tablesIn(table), app.chosenColumns(table)).columns())
                .isEqualTo(new Columns("", "said", "seen", "who"));
    }
}
