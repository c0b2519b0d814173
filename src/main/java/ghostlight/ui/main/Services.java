package ghostlight.ui.main;

import ghostlight.app.AuditOptions;
import ghostlight.app.Ghostlight;
import ghostlight.i18n.Messages;
import ghostlight.ui.columns.ColumnChooser;
import ghostlight.ui.database.Connector;
import ghostlight.ui.settings.Preferences;
import ghostlight.ui.settings.SettingsView;
import ghostlight.ui.shared.Notifier;
import ghostlight.ui.shared.Tasks;
import ghostlight.ui.welcome.Choosers;
import ghostlight.ui.welcome.Opener;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.value.ObservableValue;

/** The parts of the window that outlive any one store. It is {@code narrow} when its text leaves little room. */
record Services(
        Ghostlight app,
        Preferences preferences,
        Opener opener,
        Choosers choosers,
        Tasks tasks,
        Notifier notifier,
        Sheets sheets,
        ObservableValue<Boolean> narrow) {
    private static final double WIDE_AT_100_PERCENT = 1100;

    static Services of(Ghostlight app, Tasks tasks, Notifier notifier, Sheets sheets, ReadOnlyDoubleProperty width) {
        Preferences preferences = new Preferences(app, tasks, notifier);
        Opener opener = new Opener(app, preferences, tasks, notifier);
        BooleanBinding narrow = Bindings.createBooleanBinding(
                () -> width.get() < WIDE_AT_100_PERCENT * preferences.textPercent.get() / 100,
                width,
                preferences.textPercent);
        Services services =
                new Services(app, preferences, opener, new Choosers(opener, sheets), tasks, notifier, sheets, narrow);
        opener.whenColumnsAreNeeded(services::chooseColumns);
        opener.whenPasswordIsNeeded(services.connector()::askForPassword);
        return services;
    }

    void chooseColumns(AuditOptions table) {
        new ColumnChooser(app, tasks, notifier, sheets, opener::open).ask(table);
    }

    Connector connector() {
        return new Connector(app.servers(), tasks, sheets, opener::open);
    }

    void showSettings() {
        sheets.show(Messages.text("ui.settings.title"), new SettingsView(preferences));
    }
}
