package ghostlight.cli;

import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** A command under {@code ghostlight}, at any depth. */
@Command(sortOptions = false, usageHelpWidth = 100, abbreviateSynopsis = true)
public abstract class Subcommand implements Callable<Integer> {
    /** Between the values of a list, which people also type with spaces. */
    protected static final String COMMA = "\\s*,\\s*";

    @Spec
    @Nullable
    CommandSpec spec;

    @Override
    public final Integer call() {
        return run(RootCommand.invocationOf(Objects.requireNonNull(spec)));
    }

    /** Returns the exit status. */
    protected abstract int run(Invocation invocation);
}
