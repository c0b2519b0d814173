package ghostlight.ui.shared;

import ghostlight.i18n.Messages;
import ghostlight.i18n.RuleNames;
import ghostlight.model.Severity;
import java.util.List;
import java.util.Locale;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A state in a word, with an icon and a colour that repeat it. */
public record Tag(String words, Ikon icon, Tone tone) {
    /** The badge styles of the theme. */
    public enum Tone {
        NEUTRAL,
        ACCENT,
        SUCCESS,
        WARNING,
        DANGER;

        public String styleClass() {
            return "tone-" + name().toLowerCase(Locale.ROOT);
        }
    }

    public static Tag of(String key, Ikon icon, Tone tone) {
        return new Tag(Messages.text(key), icon, tone);
    }

    public static Tag of(Severity severity) {
        String name = RuleNames.of(severity);
        return switch (severity) {
            case HIGH -> new Tag(name, Feather.ALERT_OCTAGON, Tone.DANGER);
            case MEDIUM -> new Tag(name, Feather.ALERT_TRIANGLE, Tone.WARNING);
            case LOW -> new Tag(name, Feather.INFO, Tone.NEUTRAL);
        };
    }

    public Label badge() {
        Label badge = new Label();
        showOn(badge);
        return badge;
    }

    /** For a row that is recycled. */
    public void showOn(Label badge) {
        badge.setText(words);
        if (badge.getGraphic() instanceof FontIcon shown) {
            shown.setIconCode(icon);
        } else {
            badge.setGraphic(new FontIcon(icon));
        }
        badge.setMinWidth(Region.USE_PREF_SIZE);
        // Styling is slow, so a badge whose tone stays is left alone.
        List<String> styles = List.of("label", "badge", tone.styleClass());
        if (!badge.getStyleClass().equals(styles)) {
            badge.getStyleClass().setAll(styles);
        }
    }
}
