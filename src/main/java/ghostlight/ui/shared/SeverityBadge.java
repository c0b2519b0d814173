package ghostlight.ui.shared;

import ghostlight.model.Severity;
import javafx.scene.control.Label;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A severity as a shape, a word and a colour. */
public final class SeverityBadge extends Label {
    private final FontIcon icon = new FontIcon();

    public SeverityBadge(Severity severity) {
        setGraphic(icon);
        setMinWidth(USE_PREF_SIZE);
        show(severity);
    }

    public void show(Severity severity) {
        setText(Names.of(severity));
        icon.setIconCode(
                switch (severity) {
                    case HIGH -> Feather.ALERT_OCTAGON;
                    case MEDIUM -> Feather.ALERT_TRIANGLE;
                    case LOW -> Feather.INFO;
                });
        Widgets.asBadge(
                this,
                switch (severity) {
                    case HIGH -> "tone-danger";
                    case MEDIUM -> "tone-warning";
                    case LOW -> "tone-neutral";
                });
    }
}
