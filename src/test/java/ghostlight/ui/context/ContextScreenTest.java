package ghostlight.ui.context;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.ui.lists.OpenLedger;
import ghostlight.ui.shared.Target;
import ghostlight.ui.shared.WindowTest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.Labeled;
import javafx.scene.input.Clipboard;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ContextScreenTest extends WindowTest {
    @TempDir
    Path folder;

    private OpenLedger ledger;

    @BeforeEach
    void showScreen() throws IOException {
        ledger = new OpenLedger(folder, "a|home city|York|2026-01-05", "b|home city|Derby|2026-03-02");
        show(new ContextScreen(ledger.fake.shell())::node);
    }

    @Test
    void withoutAQuestionTheSnapshotIsReadyToCopy() {
        clickOn("#context-copy-snapshot");

        assertThat(clipboard()).contains("home city: Derby (version 2").doesNotContain("York");
    }

    @Test
    void aQuestionShowsPlainSearchBesideItsEvidenceInBothForms() {
        clickOn("#context-question").write("My city?");

        assertThat(textsOf("#context-search .record")).containsExactly("home city: York", "home city: Derby");
        assertThat(textsOf("#context-pack .record")).containsExactly("home city: Derby", "home city: York");
        assertThat(textsOf("#context-pack .badge")).containsExactly("current", "historical");
        clickOn("#context-copy-labelled");
        assertThat(clipboard()).contains("[historical; 2026-01-05");
        clickOn("#context-copy-settled");
        assertThat(clipboard()).contains("Derby").doesNotContain("York");
        clickOn("#context-search .hyperlink");
        assertThat(ledger.fake.shown).containsExactly(new Target.OneMemory("a"));
    }

    private static String clipboard() {
        return onFx(() -> Clipboard.getSystemClipboard().getString());
    }

    private List<String> textsOf(String selector) {
        return onFx(() -> lookup(selector).queryAllAs(Labeled.class).stream()
                .map(Labeled::getText)
                .toList());
    }
}
