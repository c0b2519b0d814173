package ghostlight.ui.lists;

import ghostlight.i18n.Messages;
import ghostlight.ui.shared.Widgets;
import java.util.Locale;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.Ikon;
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
        Widgets.asBadge(badge, tone.styleClass());
    }
}
