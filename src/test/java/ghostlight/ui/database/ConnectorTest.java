package ghostlight.ui.database;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.model.ServerUrl;
import ghostlight.store.postgres.PostgresServer;
import ghostlight.testing.FakeEmbeddings;
import ghostlight.testing.Fixtures;
import ghostlight.ui.AppTest;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import javafx.scene.control.MenuBar;
import javafx.scene.control.TextField;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class ConnectorTest extends AppTest {
    @Test
    void aPastedUrlFillsTheFieldsAndItsPasswordIsHidden() {
        ConnectModel model = new ConnectModel();
        model.host.set("bolt+ssc://ana:s3cret@graph.example/mem?retire=invalidate");

        ServerUrl url = model.url();

        assertThat(model.host.get()).isEqualTo("graph.example");
        assertThat(url.password()).isEqualTo("s3cret");
        assertThat(url).hasToString("bolt+ssc://ana@graph.example:7687/mem?retire=invalidate");
    }

    @Test
    void anotherComputerGetsVerifiedTlsUnlessThePersonSaysOtherwise() {
        ConnectModel model = new ConnectModel();
        model.host.set("db.example");

        assertThat(model.url()).hasToString("postgresql://db.example:5432?sslmode=verify-full");
    }

    @Test
    void aMistakeIsToldInTheDialogWhichKeepsWhatWasTyped() {
        launch();
        click("#connect");
        type("#connect-port", "54x2");
        click("#sheet-confirm");

        awaitText("#verdict", "digits only");
        assertThat(((TextField) awaitNode("#connect-port")).getText()).isEqualTo("54x2");
    }

    @Test
    void anEmbeddingModelIsSavedOnlyIfItGivesTheStoresVectors() throws IOException {
        Path store = Fixtures.copy("mem0-ts", folder);
        launch();
        open(store);
        try (FakeEmbeddings endpoint = new FakeEmbeddings()) {
            choose("Embedding model…");
            type("#embedding-endpoint", endpoint.url());
            type("#embedding-model", "another-model");
            click("#sheet-confirm");
            awaitText("#verdict", "is not the model");
            assertThat(store().session().embedding().chosen().name()).isEmpty();

            type("#embedding-model", FakeEmbeddings.MODEL);
            click("#sheet-confirm");
            await(() -> !shows("#verdict"));
            assertThat(store().session().embedding().chosen().name()).isEqualTo(FakeEmbeddings.MODEL);
        }
        screens().forEach(this::visit);
    }

    @Test
    @Tag("host")
    void aPersonTestsChoosesAppliesAndUndoesAndIsAskedForThePasswordNextTime() throws IOException, SQLException {
        try (PostgresServer server = new PostgresServer()) {
            String database = server.newDatabase();
            server.addUsersWhoMoved(database, "mem0", 1);
            server.addUsersWhoMoved(database, "other", 1);
            List<String> original = server.rows(database, "mem0");
            launch();
            click("#connect");
            type("#connect-host", server.url(database).replace("agent:", "agent:x"));
            click("#connect-test");
            awaitText("#verdict", "refused");
            type("#connect-password", PostgresServer.PASSWORD);
            click("#connect-test");
            awaitText("#verdict", "2 stores");
            click("#sheet-confirm");
            awaitText("#sentence", "Lisbon");

            click("#approve");
            settle();
            click("#apply");
            click("#sheet-confirm");
            settle();
            assertThat(server.rows(database, "mem0")).hasSize(1).noneMatch(row -> row.contains("Lisbon"));

            launch();
            click(".store-card");
            type("#connect-password", PostgresServer.PASSWORD);
            click("#sheet-confirm");
            visit("history");
            click("#undo");
            settle();
            assertThat(server.rows(database, "mem0")).isEqualTo(original);
        }
    }

    private void type(String field, String text) {
        TextField typed = (TextField) awaitNode(field);
        interact(() -> typed.setText(text));
    }

    private void choose(String command) {
        MenuBar bar = (MenuBar) onFx(() -> stage.getScene().lookup(".menu-bar"));
        interact(() -> bar.getMenus().stream()
                .flatMap(menu -> menu.getItems().stream())
                .filter(item -> command.equals(item.getText()))
                .findFirst()
                .orElseThrow()
                .fire());
    }
}
