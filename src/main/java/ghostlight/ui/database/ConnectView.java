package ghostlight.ui.database;

import ghostlight.i18n.Messages;
import ghostlight.model.GhostlightException;
import ghostlight.model.ServerAddress;
import ghostlight.model.ServerAddress.Engine;
import ghostlight.model.ServerAddress.Tls;
import ghostlight.model.ServerStore;
import ghostlight.ui.shared.Forms;
import ghostlight.ui.shared.Widgets;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.PasswordField;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The fields of a database's address. Only those that the chosen engine has are shown. */
final class ConnectView extends VBox {
    private final GridPane form = Forms.form();
    private final Runnable connect;

    ConnectView(ConnectModel model, Runnable test, Runnable connect) {
        this.connect = connect;
        getStyleClass().addAll("settings", "sheet-text");
        ObservableValue<Boolean> postgres = model.engine.map(engine -> engine == Engine.POSTGRESQL);
        choice(
                "connect-engine",
                Messages.text("database.connect.engine"),
                List.of(Engine.values()),
                ConnectView::nameOf,
                model.engine);
        TextField host = field("connect-host", Messages.text("database.connect.host"), new TextField(), model.host);
        host.focusedProperty().subscribe(() -> spreadUrl(model));
        field("connect-port", Messages.text("database.connect.port"), new TextField(), model.port)
                .promptTextProperty()
                .bind(model.engine.map(engine -> Integer.toString(engine.port)));
        field("connect-database", Messages.text("database.connect.database"), new TextField(), model.database);
        field("connect-user", Messages.text("database.connect.user"), new TextField(), model.user);
        field("connect-password", Messages.text("database.connect.password"), new PasswordField(), model.password);
        ComboBox<Tls> tls = choice("connect-tls", "TLS", List.of(), ConnectView::nameOf, model.tls);
        postgres.subscribe(all -> offerModes(tls, all, model));
        TextField certificate = field(
                "connect-certificate",
                Messages.text("database.connect.certificate"),
                new TextField(),
                model.certificate);
        certificate.setPromptText(Messages.text("database.connect.certificate.hint"));
        showWhen(
                certificate,
                model.tls
                        .map(mode -> mode == Tls.VERIFIED || mode == Tls.TRUSTED)
                        .orElse(false));
        TextField scope = field("connect-scope", Messages.text("database.connect.scope"), new TextField(), model.scope);
        scope.setPromptText(Messages.text("database.connect.scope.hint"));
        showWhen(scope, postgres);
        ComboBox<ServerStore> stores = choice(
                "connect-store", Messages.text("database.connect.store"), List.of(), ConnectView::nameOf, model.chosen);
        stores.setItems(model.found);
        showWhen(stores, Bindings.size(model.found).greaterThan(1));
        CheckBox invalidates =
                Widgets.withId("connect-invalidate", new CheckBox(Messages.text("database.connect.invalidate")));
        invalidates.setWrapText(true);
        invalidates.selectedProperty().bindBidirectional(model.invalidates);
        postgres.subscribe(hidden -> Widgets.setShown(invalidates, !hidden));
        Button check = Widgets.withId(
                "connect-test", Widgets.button(Messages.text("database.connect.test"), Feather.ZAP, test));

        getChildren()
                .addAll(
                        Widgets.paragraph(Messages.text("database.connect.hint"), "muted"),
                        form,
                        invalidates,
                        Widgets.row(check, model.verdict.view()));
    }

    private static void spreadUrl(ConnectModel model) {
        try {
            model.takeUrlFromHost();
        } catch (GhostlightException e) {
            model.verdict.fail(e);
        }
    }

    private static void offerModes(ComboBox<Tls> box, boolean all, ConnectModel model) {
        Tls chosen = model.tls.get();
        box.getItems().setAll(all ? List.of(Tls.values()) : List.of(Tls.VERIFIED, Tls.ENCRYPTED, Tls.OFF));
        model.tls.set(box.getItems().contains(chosen) ? chosen : Tls.VERIFIED);
    }

    private TextField field(String id, String label, TextField field, StringProperty text) {
        field.textProperty().bindBidirectional(text);
        field.setOnAction(event -> connect.run());
        Forms.addRow(form, label, Widgets.withId(id, field));
        return field;
    }

    private <T> ComboBox<T> choice(
            String id, String label, List<T> options, Function<T, String> name, ObjectProperty<T> value) {
        ComboBox<T> box = Widgets.withId(id, Forms.choice(options, name));
        box.valueProperty().bindBidirectional(value);
        Forms.addRow(form, label, box);
        return box;
    }

    private void showWhen(Node field, ObservableValue<Boolean> shown) {
        Node label = form.getChildren().get(form.getChildren().indexOf(field) - 1);
        shown.subscribe(now -> Stream.of(label, field).forEach(node -> Widgets.setShown(node, now)));
        // A binding lives only as long as something holds it.
        field.setUserData(shown);
    }

    private static String nameOf(Engine engine) {
        return engine == Engine.POSTGRESQL
                ? Messages.text("database.connect.postgres")
                : Messages.text("database.connect.neo4j");
    }

    private static String nameOf(ServerStore store) {
        return store.address().option(ServerAddress.TABLE) + " · " + Messages.text(store.kindName());
    }

    private static String nameOf(Tls mode) {
        return Messages.text(
                switch (mode) {
                    case VERIFIED -> "database.tls.verified";
                    case TRUSTED -> "database.tls.trusted";
                    case ENCRYPTED -> "database.tls.encrypted";
                    case IF_OFFERED -> "database.tls.ifOffered";
                    case OFF -> "database.tls.off";
                });
    }
}
