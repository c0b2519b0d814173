package ghostlight.model;

/** Worst first. */
public enum Severity {
    HIGH,
    MEDIUM,
    LOW
}
