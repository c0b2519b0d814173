package ghostlight.lab;

import java.util.Locale;

/** Wording for tests and for tuning. */
public final class Phrasings {
    private Phrasings() {}

    /** Rules may be tuned on profiles in this wording, and never on {@link Phrasing#of}. */
    public static Phrasing practice(Locale language) {
        return Phrasing.read("practice-" + language.getLanguage() + ".yaml");
    }
}
