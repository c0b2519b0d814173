package ghostlight.ui.reading;

import atlantafx.base.theme.Styles;
import ghostlight.app.EngineChoice;
import ghostlight.app.reading.Models;
import ghostlight.i18n.Messages;
import ghostlight.ui.shared.Widgets;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.Separator;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Chooses the engine, and installs the local models. */
final class EngineView extends VBox {
    private final EngineModel model;
    private final ToggleGroup engines = new ToggleGroup();

    EngineView(EngineModel model) {
        this.model = model;
        RadioButton local = choice(EngineChoice.MODEL, Messages.text("reading.engine.model"));
        local.disableProperty().bind(model.usable.not());
        VBox offers = Widgets.column();
        model.offers.subscribe(list ->
                offers.getChildren().setAll(list.stream().map(EngineView::offer).toList()));

        getStyleClass().addAll("column", "panel");
        getChildren()
                .addAll(
                        Widgets.label(Messages.text("reading.engine.title"), "strong"),
                        Widgets.paragraph(Messages.text("reading.engine.intro"), "muted"),
                        choice(EngineChoice.BUILTIN, Messages.text("reading.engine.builtin")),
                        local,
                        new Separator(),
                        offers,
                        installer(),
                        new ActivityBar(model.installing),
                        Widgets.paragraph(Messages.text("reading.models.folder", model.folder()), "caption"));
    }

    private RadioButton choice(EngineChoice choice, String name) {
        RadioButton button = Widgets.withId("engine-" + choice.id(), new RadioButton(name));
        button.setToggleGroup(engines);
        button.setWrapText(true);
        model.engine.subscribe(engine -> button.setSelected(engine == choice));
        // The arrow keys select a radio button without firing it.
        button.selectedProperty().subscribe((was, selected) -> {
            if (selected && model.engine.get() != choice) {
                model.choose(choice);
            }
        });
        return button;
    }

    private Node installer() {
        CheckBox chinese = new CheckBox(Messages.text("reading.models.withChinese"));
        chinese.selectedProperty().bindBidirectional(model.withChinese);
        Button install =
                Widgets.withId("install-models", Widgets.button("", Feather.DOWNLOAD, model::install, Styles.ACCENT));
        install.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> Messages.text("reading.models.install", model.missingMegabytes()),
                        model.offers,
                        model.withChinese));
        install.disableProperty()
                .bind(Bindings.createBooleanBinding(
                        () -> model.missingMegabytes() == 0, model.offers, model.withChinese));
        VBox installer = Widgets.column(chinese, install);
        installer.disableProperty().bind(model.installing.job.isNotNull());
        model.offers.subscribe(
                offers -> Widgets.setShown(installer, offers.stream().anyMatch(offer -> !offer.installed())));
        return installer;
    }

    private static Node offer(Models.Offer offer) {
        Label state = offer.installed()
                ? Widgets.label(Messages.text("reading.installed"), "badge", "tone-success")
                : Widgets.label(Messages.text("reading.megabytes", offer.megabytes()), "badge", "tone-neutral");
        state.setMinWidth(Region.USE_PREF_SIZE);
        return new VBox(
                Widgets.row(Widgets.paragraph(Messages.text(offer.purpose())), Widgets.spacer(), state),
                Widgets.paragraph(offer.repository() + " · " + offer.licence(), "caption"));
    }
}
