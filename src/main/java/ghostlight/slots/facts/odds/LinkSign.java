package ghostlight.slots.facts.odds;

/** What speaks for or against a link between two facts of a profile, two tastes, two tasks or two habits. */
public enum LinkSign {
    TASTE,
    TASK,
    HABIT,
    WORDS_OF_CHANGE,
    /** The newer statement names the older value, as the one that ends or is left behind. */
    NAMES_OLD_VALUE,
    /** "Too" or "as well", which puts the newer thing beside the older. */
    ADDS,
    /** The share of the newer statement's terms that the older one lacks. */
    NEWER_SAYS_MORE,
    OLDER_SAYS_MORE,
    /** The newer statement is of a part or a kind of the older thing: "cheese", then "blue cheese". */
    NARROWS,
    /** The newer clause goes on after its value, as in "drives a van for deliveries". */
    QUALIFIED,
    /** Some people have two at once, as with jobs and cars. */
    MAY_HAVE_TWO,
    /** A place that the gazetteer lacks may be a part of the other. */
    UNKNOWN_PLACE,
    /** The wording leaves open what the value is of, or how the person feels. */
    LOOSE,
    /** Nothing says that the older thing is over: a task's verb is in the past, or another thing serves its purpose. */
    END_IMPLIED
}
