package ghostlight.ui.settings;

import ghostlight.i18n.Messages;
import java.util.Locale;

/** The language of the window. */
public enum Language {
    SYSTEM("ui.language.system"),
    ENGLISH("ui.language.english"),
    CHINESE("ui.language.chinese");

    private final String nameKey;

    Language(String nameKey) {
        this.nameKey = nameKey;
    }

    String title() {
        return Messages.text(nameKey);
    }

    public Locale locale(Locale system) {
        return switch (this) {
            case SYSTEM -> system;
            case ENGLISH -> Locale.ENGLISH;
            case CHINESE -> Locale.SIMPLIFIED_CHINESE;
        };
    }
}
