package ghostlight.ui.since;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.ui.AppTest;
import ghostlight.ui.Ledgers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.TextArea;
import org.junit.jupiter.api.Test;

class SinceLastTimeTest extends AppTest {
    @Test
    void whatCameAfterAReviewIsMarkedUntilTheNext() throws IOException {
        Path ledger = Ledgers.threeGhosts(folder);
        launch();
        open(ledger);
        click("#reject");
        launch();
        List<String> lines = new ArrayList<>(Files.readAllLines(ledger));
        lines.replaceAll(line -> line.replace("Sits at desk 9C", "Sits at desk 9C by the door"));
        lines.add(Ledgers.record("a3", "ana", "city", "Lyon", "Lives in Lyon", "2026-05-05"));
        Files.write(ledger, lines);

        open(ledger);

        click("#since-findings");
        awaitText("#inbox", "Lyon");
        assertThat(shows(".new-finding")).isTrue();
        assertThat(textOf("#inbox")).doesNotContain("Helix");
        click("#since-memories");
        awaitText("#patch", "Added in memories.jsonl");
        assertThat(textOf("#patch .added-line")).contains("Lives in Lyon", "by the door");
        click("#sheet-confirm");
        await(() -> store().audit().sinceLastTime().newFindings().isEmpty());
        assertThat(shows("#since")).isFalse();
    }

    @Test
    void merelyOpeningAStoreIsNoReview() throws IOException {
        Path ledger = Ledgers.threeGhosts(folder);
        launch();
        open(ledger);

        launch();
        open(ledger);

        assertThat(store().audit().sinceLastTime().reviewedAt()).isNull();
    }

    @Test
    void theWindowFollowsTheAgentAndKeepsApprovalsAndAHalfTypedEdit() throws IOException {
        Path ledger = Ledgers.threeGhosts(folder);
        launch();
        open(ledger);
        click("#approve");
        awaitText("#approved-count", "1 change");
        click("#edit");
        await(() -> stage.getScene().getFocusOwner() instanceof TextArea);
        write(" hal");
        String sentence = textOf("#sentence");

        Files.writeString(
                ledger,
                Ledgers.record("c1", "cy", "desk", "1A", "Sits at desk 1A", "2026-04-01") + "\n"
                        + Files.readString(ledger));
        awaitText(".foot-bar", "7 memories");
        settle();
        write("f");

        assertThat(textOf("#sentence")).isEqualTo(sentence);
        assertThat(((TextArea) awaitNode(".text-area")).getText()).endsWith(" half");
        assertThat(textOf("#approved-count")).contains("1 change");
    }
}
