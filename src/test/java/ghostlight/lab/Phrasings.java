package ghostlight.lab;

import java.util.Locale;

/** Wording for tests and for tuning. */
public final class Phrasings {
    private Phrasings() {}

    /** Rules may be tuned on profiles in this wording. */
    public static Phrasing practice(Locale language) {
        return Phrasing.read("practice-" + language.getLanguage() + ".yaml");
    }

    /** For measuring only: no rule may be tuned on this wording. */
    public static Phrasing heldOut(Locale language) {
        return Phrasing.read("held-out-" + language.getLanguage() + ".yaml");
    }
}
