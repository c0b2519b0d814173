package ghostlight.model;

/** How two claims relate. */
public enum Relation {
    SUPERSEDES,
    COEXISTS,
    DUPLICATES,
    CONFLICTS
}
