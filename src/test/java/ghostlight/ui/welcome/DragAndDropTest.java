package ghostlight.ui.welcome;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.testing.Fixtures;
import ghostlight.ui.AppTest;
import ghostlight.ui.Ledgers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.input.DataFormat;
import javafx.scene.input.MouseButton;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.StackPane;
import org.junit.jupiter.api.Test;

/** Drags with the mouse from a label that stands in for a file manager. */
class DragAndDropTest extends AppTest {
    @Test
    void aDroppedStoreOpens() throws IOException {
        Path ledger = Ledgers.threeGhosts(folder);
        launch();

        pickUp(ledger);
        assertThat(shows("#drop-transcripts"))
                .as("no store is open to take them")
                .isFalse();
        dropOn("#drop-store");

        awaitNode("#sentence");
        assertThat(onFx(() -> store().session().options().store())).isEqualTo(ledger);
        assertThat(shows(".drop-zones")).isFalse();
    }

    @Test
    void aDroppedFolderTakesThePlaceOfTheOpenStore() throws IOException {
        Path workspace = Fixtures.copy("openclaw/workspace", folder);
        launch();
        open(Ledgers.threeGhosts(folder));

        pickUp(workspace);
        dropOn("#drop-store");

        await(() -> store().session().options().store().equals(workspace));
        assertThat(shows(".drop-zones")).isFalse();
    }

    @Test
    void aDroppedTranscriptJoinsTheOpenStore() throws IOException {
        launch();
        open(Fixtures.copy("openclaw/workspace", folder));
        assertThat(onFx(() -> store().audit().queries())).isEmpty();

        pickUp(Fixtures.path("openclaw/transcript.jsonl"));
        dropOn("#drop-transcripts");

        await(() -> !store().audit().queries().isEmpty());
    }

    @Test
    void nothingCanBeDroppedBehindADialog() throws IOException {
        Path ledger = Ledgers.threeGhosts(folder);
        launch();
        open(ledger);
        click("#settings");

        pickUp(ledger);
        boolean offered = shows(".drop-zones");
        release(MouseButton.PRIMARY);

        assertThat(offered).isFalse();
    }

    private void pickUp(Path path) {
        Label source = onFx(() -> new Label("file"));
        interact(() -> {
            source.setOnDragDetected(event -> source.startDragAndDrop(TransferMode.COPY)
                    .setContent(Map.of(DataFormat.FILES, List.of(path.toFile()))));
            StackPane.setAlignment(source, Pos.TOP_RIGHT);
            ((StackPane) stage.getScene().getRoot()).getChildren().add(source);
        });
        settle();
        drag(source).moveBy(-60, 60).moveBy(-60, 60);
    }

    private void dropOn(String zone) {
        dropTo(awaitNode(zone));
    }
}
