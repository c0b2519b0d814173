package ghostlight.ui.findings;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.i18n.Messages;
import ghostlight.model.Decision;
import ghostlight.ui.AppTest;
import ghostlight.ui.Ledgers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.TextArea;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.Test;

class KeyboardReviewTest extends AppTest {
    @Test
    void aWholeReviewNeedsNoMouse() throws IOException {
        Path ledger = Ledgers.threeGhosts(folder);
        launch();
        open(ledger);
        String first = textOf("#sentence");

        type(KeyCode.J);

        awaitText("#sentence", Messages.text(store().audit().findings().get(1).message()));
        type(KeyCode.K);
        awaitText("#sentence", first);

        type(KeyCode.R, KeyCode.S);
        awaitText("#tab-decided", "2");
        type(KeyCode.Z);
        awaitText("#tab-decided", "1");

        type(KeyCode.E);
        await(() -> stage.getScene().getFocusOwner() instanceof TextArea);
        push(KeyCode.SHORTCUT, KeyCode.A);
        write("a rare case");
        push(KeyCode.SHORTCUT, KeyCode.ENTER);
        awaitText("#approved-count", "1 change");
        type(KeyCode.A);
        awaitText("#approved-count", "2 changes");
        awaitText(".empty-state", "Ghostlight checked 6 memories");

        push(KeyCode.SHORTCUT, KeyCode.S);
        awaitText("#patch", "a rare case");
        type(KeyCode.SPACE);
        awaitText("#toasts", "2 changes were written");
        assertThat(ledger).content().contains("\"a rare case\"");
    }

    @Test
    void lettersTypedInTheSearchFieldDecideNothing() throws IOException {
        launch();
        open(Ledgers.threeGhosts(folder));

        push(KeyCode.SHORTCUT, KeyCode.F);
        type(KeyCode.D, KeyCode.E, KeyCode.S, KeyCode.K);

        awaitText("#sentence", "4B");
        assertThat(textOf("#tab-waiting")).contains("1");
        assertThat(store().session().decisions().of(store().audit())).isEmpty();
    }

    @Test
    void closingAtOnceLosesNoDecision() throws IOException {
        Path ledger = Ledgers.threeGhosts(folder);
        launch();
        open(ledger);
        Node list = awaitNode("#inbox");

        interact(() -> {
            for (KeyCode key : List.of(KeyCode.A, KeyCode.R)) {
                list.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, false, false, false, false));
            }
            stage.close();
        });
        launch();
        click(".store-card");

        awaitText("#approved-count", "1 change approved");
        assertThat(store().decisions().values())
                .extracting(Decision::kind)
                .containsExactlyInAnyOrder(Decision.Kind.APPROVED, Decision.Kind.REJECTED);
    }

    @Test
    void aSecretIsNowhereOnScreen() throws IOException {
        String key = "sk-" + "Qw7e".repeat(8);
        launch();
        open(Ledgers.write(
                folder,
                Ledgers.record("k1", "ana", "host", "alpha", "Log in to alpha with " + key, "2026-01-05"),
                Ledgers.record("k2", "ana", "host", "beta", "Log in to beta with " + key, "2026-02-05")));
        assertThat(textOf(".root")).contains("Log in to alpha").doesNotContain("Qw7e");

        click("#approve");
        click("#apply");
        awaitText("#patch", "Log in to alpha");
        assertThat(textOf(".root")).doesNotContain("Qw7e");
    }

    @Test
    void aLongListMakesOnlyTheRowsInViewAndKeepsItsPlaceThroughAnAudit() throws IOException {
        launch();
        Path ledger = Ledgers.ghosts(folder, 300);
        open(ledger);

        assertThat(textOf("#tab-waiting")).contains("300");
        assertThat(lookup(".inbox-row").queryAll()).hasSizeLessThan(30);

        VirtualFlow<?> rows = (VirtualFlow<?>) awaitNode("#inbox .virtual-flow");
        interact(() -> rows.scrollToTop(150));
        Files.writeString(
                ledger,
                Ledgers.record("x", "cy", "desk", "1A", "Sits at desk 1A", "2026-04-01") + "\n",
                StandardOpenOption.APPEND);
        awaitText(".foot-bar", "601 memories");
        settle();
        assertThat(onFx(() -> rows.getFirstVisibleCell().getIndex())).isBetween(149, 151);
    }
}
