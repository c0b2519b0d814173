package ghostlight.ui.database;

import ghostlight.app.Servers;
import ghostlight.i18n.Messages;
import ghostlight.model.GhostlightException;
import ghostlight.model.ServerAddress;
import ghostlight.model.ServerUrl;
import ghostlight.ui.shared.Dialogs;
import ghostlight.ui.shared.Tasks;
import java.nio.file.Path;
import java.util.function.Consumer;
import javafx.scene.control.TextField;

/** Asks for a database server, tests the connection, and opens the store there. */
public final class Connector {
    private final Servers servers;
    private final Tasks tasks;
    private final Dialogs dialogs;
    private final Consumer<Path> open;

    public Connector(Servers servers, Tasks tasks, Dialogs dialogs, Consumer<Path> open) {
        this.servers = servers;
        this.tasks = tasks;
        this.dialogs = dialogs;
        this.open = open;
    }

    public void ask() {
        show(new ConnectModel());
    }

    /** Passwords are not saved, so a store that was opened before asks for its own again. */
    public void askForPassword(ServerAddress address) {
        ConnectModel model = new ConnectModel();
        model.fill(new ServerUrl(address, ""));
        show(model).lookup("#connect-password").requestFocus();
    }

    private ConnectView show(ConnectModel model) {
        Runnable closeAndConnect = () -> {
            dialogs.close();
            connect(model);
        };
        ConnectView view = new ConnectView(model, () -> test(model, () -> {}), closeAndConnect);
        dialogs.confirm(
                Messages.text("database.connect.title"),
                view,
                Messages.text("database.connect.confirm"),
                () -> connect(model));
        // Selected, so that a pasted URL takes its place.
        TextField host = (TextField) view.lookup("#connect-host");
        host.requestFocus();
        host.selectAll();
        return view;
    }

    /** The dialog is up while the server answers, and stays if that fails or leaves a choice of stores. */
    private void connect(ConnectModel model) {
        ConnectView view = show(model);
        boolean chosen = model.chosen.get() != null;
        test(model, () -> {
            if (view.getScene() != null && (chosen || model.found.size() == 1)) {
                ServerUrl url = model.url();
                tasks.run(
                        progress -> servers.connect(url),
                        store -> {
                            if (view.getScene() != null) {
                                dialogs.close();
                                open.accept(store);
                            }
                        },
                        model.verdict::fail);
            }
        });
    }

    private void test(ConnectModel model, Runnable passed) {
        try {
            ServerUrl url = model.url();
            model.verdict.waiting();
            tasks.run(
                    progress -> servers.test(url),
                    stores -> {
                        if (model.says(url)) {
                            model.show(stores);
                            passed.run();
                        }
                    },
                    model.verdict::fail);
        } catch (GhostlightException e) {
            model.verdict.fail(e);
        }
    }
}
