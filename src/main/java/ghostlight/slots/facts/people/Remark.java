package ghostlight.slots.facts.people;

/** Something that a clause says about a person. */
public interface Remark {
    Subject subject();

    /** Whether it uses words of change, which are evidence of order where dates are missing. */
    boolean changes();
}
