package ghostlight.slots.notes.reading;

/** What a word or mark signals. The words are in {@code cues.txt}. */
public enum Cue {
    /** Unfinished: "waiting", "[ ]". */
    OPEN,
    /** Lined up: "next step", "ready for". */
    NEXT,
    /** Something was achieved: "arrived", "paid". */
    DONE,
    /** The whole matter is finished: "fixed", "done". */
    SOLVED,
    /** A step on the way, which closes nothing: "chased", "asked". */
    EFFORT,
    /** Open, but only at the start of a phrase: 等法务确认, and not 苹果等水果. */
    OPENING,
    /** Done, but only at the end of a phrase: 快递到了, and not 湿度到了七成. */
    CLOSING,
    /** The matter was given up. */
    DROPPED,
    REMOVED,
    CHANGE,
    HEDGE,
    FUTURE,
    /** A try, a slip or a one-off, which sets no new value. */
    UNDONE,
    SAME,
    /** What had gone is back. */
    RETURN,
    HISTORY,
    PAST,
    NEGATION,
    DELIBERATE,
    RULE,
    RECURRING,
    APPOINTMENT,
    UNTIL,
    CURRENT,
    ADDITION,
    STAMP,
    /** A longer phrase that only hides a cue inside it. */
    NONE
}
