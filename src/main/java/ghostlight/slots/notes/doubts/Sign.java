package ghostlight.slots.notes.doubts;

import java.util.Locale;

/** One general sign that a memory has perished, or has not. A person's answers are kept under these names, so never rename one. */
public enum Sign {
    // Its own words.
    OPEN,
    MARKED_OPEN,
    NEXT,
    STATUS,
    STATUS_UNFINISHED,
    SETTING,
    PRODUCT,
    VERSION,
    AMOUNT,
    SCHEDULE,
    CURRENT,
    FUTURE,
    RELATIVE_DATE,
    PASSED_DATE,
    NEGATED,
    FINISHED,
    PAST,
    RULE,
    LACK,
    COUNTER,
    IN_USE,
    FORM_LABEL,
    LOG_ENTRY,
    GAIN,
    KEYED_VALUE,
    // Its shape and place.
    HEADING,
    CODE,
    BARE_LABEL,
    LENGTH,
    UNDER_OPEN,
    UNDER_CURRENT,
    UNDER_RULE,
    UNDER_PASSED_DATE,
    AGE,
    // What later lines say.
    CLOSED_LATER,
    REMOVED_LATER,
    OTHER_QUANTITY_LATER,
    OTHER_VALUE_LATER,
    CHANGE_LATER,
    DISCUSSED_LATER;

    private final String cue = name().toLowerCase(Locale.ROOT).replace('_', '-');

    String cue() {
        return cue;
    }
}
