package ghostlight.ui.findings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ghostlight.language.Redactions;
import ghostlight.language.Secrets;
import ghostlight.model.Analysis;
import ghostlight.model.Edit;
import ghostlight.model.Memory;
import ghostlight.testing.TestMemories;
import ghostlight.ui.shared.Draft;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RewordingTest {
    private static final String KEY = "sk-" + "Qw7e".repeat(8);
    private static final Memory MEMORY =
            TestMemories.standing("m", "Deploy to port 80 with " + KEY + " from the office");

    private static final Redactions SECRETS =
            new Redactions(new Analysis(List.of(MEMORY), List.of(), List.of(), List.of()));

    private final Rewording rewording = new Rewording(List.of(Edit.retire(MEMORY, null)), true, SECRETS);
    private final String shown = rewording.fields().get(0).text().get();

    @Test
    void aSecretIsHiddenWhileEditingAndGoesBackIntoTheText() {
        assertThat(shown).doesNotContain("Qw7e");
        assertThat(edited(shown.replace("port 80", "port 443")))
                .isEqualTo(MEMORY.text().replace("port 80", "port 443"));
    }

    @Test
    void aSecretCanBeDeletedWhole() {
        assertThat(edited("Deploy to port 80")).isEqualTo("Deploy to port 80");
    }

    @ParameterizedTest
    @ValueSource(strings = {"with ‹••••", "with ‹•1›", "with ••••1›", "with ‹••••2›", "with ‹1›", "with ••••••••••"})
    void noPartOfAMaskIsEverWritten(String text) {
        assertThatThrownBy(() -> edited(text)).hasMessage("ui.edit.brokenMask");
    }

    @Test
    void anOrdinaryBulletIsNoMask() {
        assertThat(new Draft("tea", Secrets::mask).restore("tea • coffee")).isEqualTo("tea • coffee");
    }

    @Test
    void emptyTextRetiresAndUnchangedTextIsRefused() {
        assertThatThrownBy(rewording::result).hasMessage("ui.edit.unchanged");
        assertThat(edited("  ")).isNull();
    }

    @Test
    void rewordingOneMemoryKeepsTheRetirementOfAnother() {
        Memory other = TestMemories.standing("n", "Open port 80 first");
        Rewording both =
                new Rewording(List.of(Edit.rewrite(MEMORY, "Deploy"), Edit.retire(other, null)), true, SECRETS);
        both.fields().get(0).text().set("Deploy to port 443");
        assertThat(both.result().edits()).extracting(Edit::newText).containsExactly("Deploy to port 443", null);
        both.fields().get(1).retire().set(false);
        assertThat(both.result().edits()).hasSize(1);
    }

    private String edited(String text) {
        rewording.fields().get(0).text().set(text);
        return rewording.result().edits().get(0).newText();
    }
}
