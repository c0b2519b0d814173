package ghostlight.model;

/** Who made a link: the store, an engine, or a person. */
public enum Origin {
    DECLARED,
    INFERRED,
    CONFIRMED
}
