package ghostlight.slots.notes.reading;

/** What a word or mark signals. The words are in {@code cues.txt}. */
public enum Cue {
    /** Unfinished: "waiting", "[ ]". */
    OPEN,
    /** Perhaps unfinished: something is missing, broken or under way. */
    LACK,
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
    /** A word of removal that has other senses too: "dropped", "stopped". */
    VAGUE,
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
    /** Heads a list that is gone through again and again. */
    CHECKLIST,
    /** Heads a list of things to come, whose dates are not those of writing. */
    AGENDA,
    /** Heads figures and states as they were on one day. */
    SNAPSHOT,
    /** Heads an account of finished work. */
    REPORT,
    RULE,
    RECURRING,
    APPOINTMENT,
    UNTIL,
    CURRENT,
    /** "active", "live" */
    IN_USE,
    ADDITION,
    STAMP,
    /** A stamp, but only in a line of nothing else: "updated 2 May", and not "updated 2 May: new pump". */
    STAMPING,
    /** A longer phrase that only hides a cue inside it. */
    NONE
}
