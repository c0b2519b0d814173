package ghostlight.model;

/** Hears how long work is going, and can stop it. */
@FunctionalInterface
public interface Progress {
    Progress NONE = (stage, fraction) -> {};

    /**
     * Reports a step.
     *
     * @param fraction of this stage that is done, or below 0 if that is unknown
     * @throws java.util.concurrent.CancellationException to stop the work
     */
    void report(Message stage, double fraction);
}
