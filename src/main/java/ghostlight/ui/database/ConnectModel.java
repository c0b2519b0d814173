package ghostlight.ui.database;

import ghostlight.i18n.Messages;
import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.model.ServerAddress;
import ghostlight.model.ServerAddress.Engine;
import ghostlight.model.ServerAddress.Tls;
import ghostlight.model.ServerStore;
import ghostlight.model.ServerUrl;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** What a person has typed into the connect dialog, and what the last test of it found. */
final class ConnectModel {
    private static final String RETIRE = "retire";
    private static final String INVALIDATE = "invalidate";
    private static final Set<String> THIS_COMPUTER = Set.of("localhost", "127.0.0.1", "[::1]");

    final ObjectProperty<Engine> engine = new SimpleObjectProperty<>(Engine.POSTGRESQL);
    final StringProperty host = new SimpleStringProperty("localhost");
    final StringProperty port = new SimpleStringProperty("");
    final StringProperty database = new SimpleStringProperty("");
    final StringProperty user = new SimpleStringProperty("");
    final StringProperty password = new SimpleStringProperty("");
    final ObjectProperty<Tls> tls = new SimpleObjectProperty<>(Tls.OFF);
    final StringProperty certificate = new SimpleStringProperty("");
    final StringProperty scope = new SimpleStringProperty("");
    final BooleanProperty invalidates = new SimpleBooleanProperty();
    final ObservableList<ServerStore> found = FXCollections.observableArrayList();
    final ObjectProperty<@Nullable ServerStore> chosen = new SimpleObjectProperty<>();
    final Verdict verdict = new Verdict();

    /** What a pasted URL said that has no field. */
    private @Nullable ServerAddress pasted;

    ConnectModel() {
        // A password that leaves this computer is protected, unless the person then says otherwise.
        host.subscribe((old, now) -> {
            if (THIS_COMPUTER.contains(old) && !THIS_COMPUTER.contains(now)) {
                tls.set(Tls.VERIFIED);
            } else if (THIS_COMPUTER.contains(now) && !THIS_COMPUTER.contains(old)) {
                tls.set(Tls.OFF);
            }
        });
        List.<ObservableValue<?>>of(engine, host, port, database)
                .forEach(field -> field.subscribe((old, now) -> forgetStores()));
    }

    void fill(ServerUrl url) {
        ServerAddress address = url.address();
        engine.set(address.engine());
        host.set(address.host());
        port.set(Integer.toString(address.port()));
        database.set(address.database());
        user.set(address.user());
        if (!url.password().isEmpty()) {
            password.set(url.password());
        }
        tls.set(address.tls());
        certificate.set(address.option(ServerAddress.CERTIFICATE));
        scope.set(address.option(ServerAddress.SCOPE));
        invalidates.set(address.option(RETIRE).equals(INVALIDATE));
        pasted = address;
    }

    /** Spreads a URL in the host's field over the others. */
    void takeUrlFromHost() {
        if (ServerUrl.isUrl(host.get())) {
            fill(ServerUrl.parse(host.get()));
        }
    }

    /** Throws {@link GhostlightException} if the fields name no server. */
    ServerUrl url() {
        takeUrlFromHost();
        String digits = port.get().strip();
        if (!host.get().strip().matches("[\\w.-]+|\\[[\\p{XDigit}:.]+]") || !digits.matches("\\d{0,5}")) {
            throw new GhostlightException(Message.of("database.connect.badServer"));
        }
        ServerStore store = chosen.get();
        ServerAddress base = store != null ? store.address() : pasted;
        ServerAddress typed = new ServerAddress(
                        base == null ? engine.get().scheme : base.scheme(),
                        host.get().strip(),
                        digits.isEmpty() ? engine.get().port : Integer.parseInt(digits),
                        database.get().strip(),
                        user.get().strip(),
                        tls.get(),
                        base == null ? Map.of() : base.options())
                .withOption(ServerAddress.CERTIFICATE, certificate.get().strip())
                .withOption(ServerAddress.SCOPE, scope.get().strip())
                .withOption(RETIRE, invalidates.get() ? INVALIDATE : "");
        // Reading it back drops the options that this engine does not have.
        return new ServerUrl(ServerUrl.parse(typed.toString()).address(), password.get());
    }

    /** False once the person has typed on. */
    boolean says(ServerUrl tested) {
        try {
            return url().equals(tested);
        } catch (GhostlightException halfTyped) {
            return false;
        }
    }

    void show(List<ServerStore> stores) {
        if (chosen.get() == null) {
            found.setAll(stores);
            chosen.set(stores.get(0));
        }
        verdict.pass(Messages.text(
                "database.connect.found",
                stores.size(),
                Messages.text(stores.get(0).kindName())));
    }

    private void forgetStores() {
        pasted = null;
        chosen.set(null);
        found.clear();
        verdict.clear();
    }
}
