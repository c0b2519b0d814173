package ghostlight.slots.notes.evidence;

import ghostlight.slots.notes.index.Entry;
import ghostlight.slots.notes.reading.Passage;

/** What the length of a text says of how far its words can be trusted. */
public final class Lengths {
    private static final double SHORT_TEXT = 160;
    private static final int LONGEST_BRIEF = 240;

    private Lengths() {}

    /** Short enough to be about one matter. */
    public static boolean isBrief(Entry entry) {
        return entry.wording().text().length() <= LONGEST_BRIEF;
    }

    /** A long text shares words with many others. */
    public static double wordiness(Passage passage) {
        return Math.max(0, Math.log(passage.span().length() / SHORT_TEXT));
    }
}
