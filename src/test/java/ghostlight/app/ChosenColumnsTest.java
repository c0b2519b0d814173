package ghostlight.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import ghostlight.model.Columns;
import ghostlight.model.ColumnsNeededException;
import ghostlight.model.Memory;
import ghostlight.model.Progress;
import ghostlight.model.Standing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChosenColumnsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '§', textBlock = """
            t.csv  ¦ Export~who;said;seen;status~kim;Gate is red;2031-04-02;superseded ¦ said
            t.json ¦ {"tags":[{"a":1}],"rows":[{"who":"kim","doc":{"said":"Gate is red"},"seen":"2031-04-02","status":"superseded"}]} ¦ doc.said
            """)
    void aForeignTableOpensOnceItsColumnsAreChosen(String name, String text, String column) throws IOException {
        Path table = Files.writeString(folder.resolve(name), text.replace('~', '\n'));
        Ghostlight app = Ghostlight.in(folder.resolve("home"));
        assertThatThrownBy(() -> memories(app, table))
                .isInstanceOfSatisfying(
                        ColumnsNeededException.class,
                        needed -> assertThat(needed.tables().get(0).fields())
                                .extracting(field -> field.name() + "=" + field.example())
                                .containsExactly(
                                        "who=kim", column + "=Gate is red", "seen=2031-04-02", "status=superseded"));
        app.chooseColumns(table, new Columns("", column, "Seen", "who"));
        assertThatThrownBy(() -> app.chooseColumns(table, new Columns("", column, "typo", null)))
                .isInstanceOf(ColumnsNeededException.class);
        assertThat(memories(Ghostlight.in(folder.resolve("home")), table))
                .extracting(
                        Memory::text,
                        Memory::scope,
                        memory -> memory.time().date().toString(),
                        Memory::standing)
                .containsExactly(tuple("Gate is red", "kim", "2031-04-02", Standing.STORED));
    }

    private static List<Memory> memories(Ghostlight app, Path table) {
        try (Session session = app.open(AuditOptions.of(table, List.of()))) {
            return List.copyOf(session.audit(Progress.NONE).analysis().memories());
        }
    }
}
