package ghostlight.ui.settings;

import ghostlight.i18n.Messages;
import ghostlight.ui.shared.Forms;
import ghostlight.ui.shared.Widgets;
import java.util.List;
import java.util.function.Function;
import javafx.beans.property.Property;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;

/** Each setting takes effect as it is chosen. */
public final class SettingsView extends VBox {
    private static final List<Integer> RECENT_QUERIES = List.of(50, 200, 1000, 5000, 0);
    private static final List<Integer> TURNS_BEFORE = List.of(2, 5, 10, 20, 50);

    public SettingsView(Preferences preferences) {
        getStyleClass().addAll("settings", "sheet-text");
        GridPane look = Forms.form();
        add(
                look,
                "ui.settings.theme",
                "theme",
                List.of(false, true),
                preferences.dark,
                dark -> Messages.text(dark ? "ui.settings.dark" : "ui.settings.light"));
        add(
                look,
                "ui.settings.language",
                "language",
                List.of(Language.values()),
                preferences.language,
                Language::title);
        add(
                look,
                "ui.settings.textSize",
                "text-size",
                Preferences.TEXT_SIZES,
                preferences.textPercent,
                percent -> percent + "%");
        add(
                look,
                "ui.settings.recent",
                "recent",
                RECENT_QUERIES,
                preferences.recentQueries,
                count -> Messages.text("ui.settings.latest", count));
        add(look, "ui.settings.turns", "turns", TURNS_BEFORE, preferences.turnsBefore, String::valueOf);
        getChildren().addAll(look, Widgets.paragraph(Messages.text("ui.settings.hint"), "caption"));
    }

    private static <T> void add(
            GridPane form, String nameKey, String id, List<T> options, Property<T> setting, Function<T, String> name) {
        ComboBox<T> box = Widgets.withId("setting-" + id, Forms.choice(options, name));
        box.valueProperty().bindBidirectional(setting);
        Forms.addRow(form, Messages.text(nameKey), box);
    }
}
