package ghostlight.ui.reading;

import ghostlight.app.Ghostlight;
import ghostlight.app.reading.Destination;
import ghostlight.i18n.Messages;
import ghostlight.model.GhostlightException;
import ghostlight.ui.shared.Forms;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Widgets;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;

/** The endpoint that the person has named. It is remembered; its key is never asked for. */
public final class EndpointFields {
    private static final String ADDRESS = "endpoint";
    private static final String MODEL = "endpointModel";

    public final StringProperty address = new SimpleStringProperty();
    public final StringProperty model = new SimpleStringProperty();

    private final Shell shell;
    private final Ghostlight app;

    public EndpointFields(Shell shell) {
        this.shell = shell;
        app = shell.store().app();
        address.set(app.setting(ADDRESS).orElse(app.environment().getOrDefault(Destination.ENDPOINT_VARIABLE, "")));
        model.set(app.setting(MODEL).orElse(app.environment().getOrDefault(Destination.MODEL_VARIABLE, "")));
    }

    /** Empty, with a notice, if what was typed names no endpoint. */
    public Optional<Destination> destination() {
        Map<String, String> typed =
                Map.of(ADDRESS, address.get().strip(), MODEL, model.get().strip());
        if (typed.containsValue("")) {
            shell.notifier().warning(Messages.text("reading.endpoint.incomplete"));
            return Optional.empty();
        }
        try {
            Destination destination =
                    new Destination(address.get(), model.get(), Destination.DEFAULT_TIMEOUT_SECONDS, app.environment());
            shell.runInOrder(() -> app.saveSettings(typed), () -> {});
            return Optional.of(destination);
        } catch (GhostlightException e) {
            shell.notifier().failure(e);
            return Optional.empty();
        }
    }

    /** {@code id} starts the ids of its fields. */
    public Node form(String id) {
        GridPane form = Forms.form();
        Forms.addRow(
                form,
                Messages.text("reading.endpoint.address"),
                field(id + "-address", address, Messages.text("reading.endpoint.example")));
        Forms.addRow(form, Messages.text("reading.endpoint.model"), field(id + "-model", model, ""));
        boolean hasKey =
                !app.environment().getOrDefault(Destination.KEY_VARIABLE, "").isBlank();
        String key = hasKey
                ? Messages.text("reading.endpoint.hasKey", Destination.KEY_VARIABLE)
                : Messages.text("reading.endpoint.noKey", Destination.KEY_VARIABLE);
        return Widgets.column(form, Widgets.paragraph(key, "caption"));
    }

    private static TextField field(String id, StringProperty text, String example) {
        TextField field = Widgets.withId(id, new TextField());
        field.setPromptText(example);
        field.textProperty().bindBidirectional(text);
        return field;
    }
}
