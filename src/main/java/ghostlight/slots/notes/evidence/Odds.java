package ghostlight.slots.notes.evidence;

import ghostlight.slots.notes.index.Entry;
import ghostlight.slots.notes.index.Notebook;

/** Turns the strength of a match in words into the chance that it is no coincidence. */
final class Odds {
    /** Up to this many lines, a store has few chance matches. */
    private static final double SMALL_STORE = 200;

    private static final double SHORT_TEXT = 220;
    private static final double STEEPNESS = 2;
    private static final double MOST = 0.9;

    private Odds() {}

    /** What a match loses for a long text, which shares words with many others. */
    static double wordiness(Entry entry) {
        return Math.max(0, Math.log(entry.wording().text().length() / SHORT_TEXT));
    }

    /**
     * @param strength above 0 where a small store's match is as likely right as wrong
     * @param crowding how much strength is lost each time the store grows tenfold
     */
    static double of(double strength, double crowding, Notebook notebook) {
        double growth = Math.max(0, Math.log10(notebook.lines() / SMALL_STORE));
        return MOST / (1 + Math.exp(-STEEPNESS * (strength - crowding * growth)));
    }
}
