package ghostlight.ui.welcome;

import ghostlight.app.Ghostlight;
import ghostlight.i18n.Messages;
import ghostlight.ui.shared.Logo;
import ghostlight.ui.shared.Notifier;
import ghostlight.ui.shared.Tasks;
import ghostlight.ui.shared.Theme;
import ghostlight.ui.shared.Widgets;
import ghostlight.ui.welcome.WelcomeModel.Offer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The first screen: what Ghostlight is and its demo on the left, the person's own stores on the right. */
public final class WelcomeView extends HBox {
    private final Opener opener;
    private final WelcomeModel model;
    private final VBox offers = Widgets.styled(new VBox(), "offers");

    public WelcomeView(
            Ghostlight app, Opener opener, Tasks tasks, Notifier notifier, Choosers choosers, Runnable connect) {
        this.opener = opener;
        model = new WelcomeModel(app, tasks, notifier);
        getStylesheets().add(Theme.stylesheet("welcome"));
        FlowPane buttons = Widgets.styled(
                new FlowPane(
                        Widgets.withId(
                                "open-folder",
                                Widgets.button(
                                        Messages.text("ui.command.openFolder"), Feather.FOLDER, choosers::openFolder)),
                        Widgets.withId(
                                "open-file",
                                Widgets.button(
                                        Messages.text("ui.command.openFile"), Feather.FILE_TEXT, choosers::openFile)),
                        Widgets.withId(
                                "connect",
                                Widgets.button(Messages.text("database.connect.command"), Feather.DATABASE, connect)),
                        Widgets.label(Messages.text("ui.welcome.drop"), "muted")),
                "flow");
        VBox own = Widgets.styled(
                new VBox(
                        Widgets.column(
                                Widgets.paragraph(Messages.text("ui.welcome.yours"), "page-title"),
                                Widgets.paragraph(Messages.text("ui.welcome.kinds"), "muted")),
                        buttons,
                        offers),
                "own-stores");
        getChildren().addAll(hero(), Widgets.growing(centred(own)));
        model.offers.subscribe(this::show);
    }

    private ScrollPane hero() {
        Button demo = Widgets.button(Messages.text("ui.command.demo"), Feather.PLAY, opener::openDemo, "lamp");
        VBox hero = Widgets.styled(
                new VBox(
                        Logo.view(128),
                        Widgets.label("Ghostlight", "wordmark"),
                        Widgets.paragraph(Messages.text("ui.welcome.tagline"), "tagline"),
                        Widgets.withId("demo", demo),
                        Widgets.paragraph(Messages.text("ui.welcome.demoHint"), "aside"),
                        Widgets.paragraph(Messages.text("ui.welcome.promise"), "aside", "promise")),
                "hero");
        ScrollPane side = Widgets.styled(centred(hero), "stage");
        side.setMinWidth(USE_PREF_SIZE);
        side.prefWidthProperty().bind(widthProperty().multiply(0.4));
        return side;
    }

    private static ScrollPane centred(Region content) {
        content.setMinHeight(USE_PREF_SIZE);
        ScrollPane pane = Widgets.scrolling(new StackPane(content));
        pane.setFitToHeight(true);
        return pane;
    }

    private void show(WelcomeModel.@Nullable Offers all) {
        offers.getChildren().clear();
        if (all == null) {
            offers.getChildren().add(Widgets.label(Messages.text("ui.welcome.searching"), "muted"));
            return;
        }
        if (!all.recent().isEmpty()) {
            offers.getChildren()
                    .add(Widgets.section(
                            Messages.text("ui.welcome.recent"),
                            all.recent().stream().map(this::recentRow).toArray(Node[]::new)));
        }
        if (!all.found().isEmpty()) {
            offers.getChildren()
                    .add(Widgets.section(
                            Messages.text("ui.welcome.found"),
                            all.found().stream().map(this::card).toArray(Node[]::new)));
        } else if (all.recent().isEmpty()) {
            offers.getChildren()
                    .add(Widgets.section(
                            Messages.text("ui.welcome.found"),
                            Widgets.paragraph(Messages.text("ui.welcome.noneFound"), "muted")));
        }
    }

    private HBox recentRow(Offer offer) {
        return Widgets.row(
                card(offer),
                Widgets.iconButton(
                        Feather.X, Messages.text("ui.welcome.forget", offer.name()), () -> model.forget(offer)));
    }

    private Button card(Offer offer) {
        Label path = Widgets.label(offer.where(), "caption");
        path.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        HBox title = Widgets.row(Widgets.label(offer.name(), "strong"), Widgets.spacer());
        Stream.of(
                        offer.kind(),
                        offer.options().transcripts().isEmpty() ? "" : Messages.text("ui.welcome.withTranscripts"))
                .filter(fact -> !fact.isEmpty())
                .forEach(fact -> title.getChildren().add(Widgets.label(fact, "badge")));
        Button card = Widgets.growing(Widgets.button("", null, () -> opener.open(offer.options()), "store-card"));
        card.setGraphic(new VBox(title, path));
        card.setMinWidth(0);
        card.setMaxWidth(Double.MAX_VALUE);
        card.setAccessibleText(offer.name() + ", " + path.getText());
        return card;
    }
}
