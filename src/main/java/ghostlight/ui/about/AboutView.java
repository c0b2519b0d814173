package ghostlight.ui.about;

import ghostlight.i18n.Messages;
import ghostlight.ui.shared.Forms;
import ghostlight.ui.shared.Logo;
import ghostlight.ui.shared.Widgets;
import java.util.Objects;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;

/** The version, our licence, and those of the libraries. */
public final class AboutView extends VBox {
    public AboutView() {
        getStyleClass().addAll("settings", "sheet-text");
        String version = AboutView.class.getPackage().getImplementationVersion();
        VBox words = Widgets.column(
                Widgets.paragraph(Messages.text("ui.welcome.tagline"), "strong"),
                Widgets.paragraph(
                        Messages.text(
                                version == null ? "ui.about.unreleased" : "ui.about.version",
                                Objects.toString(version)),
                        "muted"));
        GridPane libraries = Widgets.withId("libraries", Forms.form());
        for (Library library : Library.all()) {
            libraries.addRow(
                    libraries.getRowCount(),
                    Widgets.paragraph(library.name()),
                    Widgets.paragraph(library.licence(), "muted"));
        }
        ScrollPane scroll = Widgets.styled(Widgets.scrolling(libraries), "libraries");
        scroll.setFocusTraversable(true);
        scroll.setAccessibleText(Messages.text("ui.about.libraries"));
        getChildren().addAll(Widgets.row(Logo.view(64), words), Widgets.section(scroll.getAccessibleText(), scroll));
    }
}
