package ghostlight.slots.notes.evidence;

import ghostlight.model.Dated;
import ghostlight.model.Form;
import ghostlight.slots.notes.index.Entry;
import ghostlight.slots.notes.index.Notebook;
import ghostlight.slots.notes.odds.Clue;
import ghostlight.slots.notes.odds.Clues;

/** The clues of two lines that do not depend on their words: where and when they were written, and at what length. */
public final class Placement {
    /** Up to this many lines, a store has few chance matches. */
    private static final double SMALL_STORE = 200;

    private Placement() {}

    public static Clues clues(Entry line, Entry evidence, Notebook notebook) {
        Dated committed = line.memory().time();
        Dated told = evidence.time();
        return new Clues()
                .with(Clue.CROWDED_STORE, Math.max(0, Math.log10(notebook.lines() / SMALL_STORE)))
                .with(Clue.LONG_LINE, Lengths.wordiness(line.wording().whole()))
                .with(Clue.LONG_NEWS, Lengths.wordiness(evidence.wording().whole()))
                .with(Clue.UNDATED_NEWS, told == null)
                .with(Clue.DATED_LINE, line.time() != null && !line.is(Form.RECORD))
                .with(
                        Clue.COMMITTED_AFTER_NEWS,
                        line.time() == null
                                && committed != null
                                && told != null
                                && committed.date().isAfter(told.date()))
                .with(Clue.SAME_FILE, line.sharesFileWith(evidence) && !line.is(Form.RECORD));
    }
}
