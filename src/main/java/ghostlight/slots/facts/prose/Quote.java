package ghostlight.slots.facts.prose;

import ghostlight.language.Secrets;
import ghostlight.model.Excerpts;

/** A memory's words, cut to the length of a value or of a quotation in a reason. */
public final class Quote {
    private static final int LONGEST = 60;

    private Quote() {}

    public static String of(String text) {
        return Excerpts.shorten(Secrets.mask(text), LONGEST);
    }
}
