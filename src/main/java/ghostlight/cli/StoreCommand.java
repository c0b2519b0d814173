package ghostlight.cli;

import ghostlight.app.Session;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Parameters;

/** A command whose first argument is a store. */
public abstract class StoreCommand extends Subcommand {
    @Parameters(
            index = "0",
            paramLabel = "STORE",
            description = "A memory file, folder or database URL; its kind is detected.")
    @Nullable
    String store;

    @Override
    protected final int run(Invocation invocation) {
        try (Session session = invocation.open(Objects.requireNonNull(store))) {
            return run(invocation, session);
        }
    }

    /** Returns the exit status. */
    protected abstract int run(Invocation invocation, Session session);
}
