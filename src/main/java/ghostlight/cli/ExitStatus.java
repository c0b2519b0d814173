package ghostlight.cli;

/** The exit statuses that scripts rely on. */
public final class ExitStatus {
    public static final int DONE = 0;
    public static final int FAIL_ON_REACHED = 1;
    public static final int BAD_INPUT = 2;
    public static final int CONFLICT = 3;
    public static final int OUR_FAULT = 4;

    private ExitStatus() {}
}
