package ghostlight.ui.lab;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpHandler;
import ghostlight.cli.lab.MovedStore;
import ghostlight.ui.AppTest;
import ghostlight.web.LoopbackServer;
import java.io.IOException;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class LabScreenTest extends AppTest {
    private void openLab(LoopbackServer server) throws IOException {
        launchWith(Map.of("endpoint", server.address(), "endpointModel", "tiny"));
        MovedStore store = MovedStore.writeIn(folder);
        open(store.ledger(), store.transcript());
        visit("lab");
    }

    @Test
    void aReplayShowsFourAnswersSideBySideAndIsKept() throws IOException {
        try (LoopbackServer server = MovedStore.gullibleModel()) {
            openLab(server);
            assertThat(textOf(".empty-state")).contains("Does a fix change the answer?");

            click("#lab-replay");
            click("#sheet-confirm");
            awaitText(".sheet-card", "Make these 4 requests?");
            assertThat(textOf(".sheet-card")).contains("Ana lives in Boston").doesNotContain(MovedStore.TOKEN);
            assertThat(server.requests()).isEmpty();
            click("#sheet-confirm");
            awaitText("#lab-runs", "4 of 4 answered");
            assertThat(textOf("#lab-run"))
                    .containsSubsequence(
                            "The right answer is “Denver”.",
                            "As it was",
                            "Old value",
                            "With the suggested fixes",
                            "Right",
                            "With the snapshot",
                            "Right");

            openLab(server);
            awaitText("#lab-runs", "Replay of 1 query with tiny");
            click("#lab-delete");
            click("#sheet-confirm");
            awaitNode(".empty-state");
        }
    }

    @Test
    void aTestIsCancelledAndResumedFromTheKeyboard() throws IOException {
        HttpHandler answer = LoopbackServer.chat("I cannot tell.", "stop");
        try (LoopbackServer server = new LoopbackServer(answer, answer, LoopbackServer.silence(), answer)) {
            openLab(server);
            pressByKey("#lab-test");
            awaitText("#lab-count", "840 requests");
            pressByKey("#lab-binding");
            pressByKey("#lab-trust");
            awaitText("#lab-count", "180 requests");
            pressByKey("#sheet-confirm");
            awaitText(".sheet-card", "Make these 180 requests?");
            pressByKey("#sheet-confirm");
            await(() -> server.requests().size() == 3);

            pressByKey("#lab-progress .button");
            awaitText("#lab-runs", "2 of 180 answered");
            pressByKey("#lab-resume");
            awaitText(".sheet-card", "Make these 178 requests?");
            pressByKey("#sheet-confirm");

            awaitText("#lab-runs", "180 of 180 answered");
            assertThat(textOf("#chart-views")).contains("Now, with roles", "0% (0–11)");
            pressByKey("#chart-views .hyperlink");
            awaitText("#lab-answer", "I cannot tell.");
        }
    }

    @Test
    void aFlaggedQueryLeadsToItsReplay() throws IOException {
        try (LoopbackServer server = MovedStore.gullibleModel()) {
            openLab(server);
            visit("queries");

            click("#query-replay");

            awaitText("#lab-query", "Which city does Ana live in?");
        }
    }

    @Test
    void closingTheStoreStopsTheRequests() throws IOException {
        try (LoopbackServer server = new LoopbackServer(LoopbackServer.silence())) {
            openLab(server);
            pressByKey("#lab-replay");
            pressByKey("#sheet-confirm");
            awaitText(".sheet-card", "Make these 4 requests?");
            pressByKey("#sheet-confirm");
            await(() -> server.requests().size() == 1);

            interact(window.opener()::openDemo);

            awaitNode("#tour-end");
            settle();
            assertThat(server.requests()).hasSize(1);
        }
    }

    @Test
    void theDemoShowsItsRecordingsWithNoEndpoint() {
        launch();
        click("#demo");
        visit("lab");

        awaitText("#lab-recording", "Recording");
        assertThat(textOf(".lab-contexts")).contains("As it was", "With the evidence pack");
        assertThat(shows("#lab-delete")).isFalse();

        interact(() -> lookup("#lab-runs").queryComboBox().getSelectionModel().selectLast());
        awaitText("#chart-old-values", "8 old values");
        assertThat(shows("#lab-recording")).isTrue();
    }

    private void pressByKey(String selector) {
        Node node = awaitNode(selector);
        interact(node::requestFocus);
        type(KeyCode.SPACE);
    }

    @Test
    void aFormThatNamesNoEndpointStaysOpen() {
        launch();
        click("#demo");
        visit("lab");
        click("#lab-test");

        write("http://127.0.0.1:9");
        type(KeyCode.ENTER);

        assertThat(onFx(() -> stage.getScene().getFocusOwner().getId())).isEqualTo("lab-model");
        click("#toasts .toast .button");
        assertThat(shows("#toasts .toast")).as("the notice lay over the dialog").isFalse();
        assertThat(textOf("#lab-address")).contains("127.0.0.1:9");
    }
}
