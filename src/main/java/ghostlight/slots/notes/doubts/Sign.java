package ghostlight.slots.notes.doubts;

import java.util.Locale;

/** One general sign that a memory has perished, or has not. A person's answers are kept under these names, so never rename one. */
public enum Sign {
    // Its own words.
    OPEN(1),
    MARKED_OPEN(1),
    NEXT(1),
    STATUS(1),
    STATUS_UNFINISHED(1),
    SETTING(1),
    PRODUCT(1),
    VERSION(1),
    AMOUNT(1),
    SCHEDULE(1),
    CURRENT(1),
    FUTURE(1),
    RELATIVE_DATE(1),
    PASSED_DATE(1),
    NEGATED(1),
    FINISHED(-1),
    PAST(-1),
    RULE(-1),
    LACK(1),
    COUNTER(1),
    IN_USE(1),
    FORM_LABEL(-1),
    LOG_ENTRY(-1),
    GAIN(-1),
    KEYED_VALUE(1),
    /** "No backups yet": an absence ends without anyone going back to the line. */
    ABSENCE(1),
    // Its shape and place.
    HEADING(-1),
    CODE(0),
    TABLE_ROW(-1),
    BARE_LABEL(-1),
    LENGTH(0),
    UNDER_OPEN(1),
    UNDER_CURRENT(1),
    UNDER_RULE(-1),
    UNDER_REPORT(-1),
    UNDER_PASSED_DATE(1),
    AGE(1),
    // What later lines say.
    CLOSED_LATER(1),
    REMOVED_LATER(1),
    OTHER_QUANTITY_LATER(1),
    OTHER_VALUE_LATER(1),
    CHANGE_LATER(1),
    DISCUSSED_LATER(1);

    private final String cue = name().toLowerCase(Locale.ROOT).replace('_', '-');

    private final int leaning;

    Sign(int leaning) {
        this.leaning = leaning;
    }

    /** 1 if it can only add to a doubt, -1 if it can only lessen one, else 0. The fit obeys this. */
    public int leaning() {
        return leaning;
    }

    String cue() {
        return cue;
    }
}
