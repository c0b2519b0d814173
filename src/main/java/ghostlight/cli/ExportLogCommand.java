package ghostlight.cli;

import ghostlight.app.AgentContext;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "export-log",
        description =
                "Print an operation log with only what counted, and each deferred operation where it took effect.")
final class ExportLogCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "LOG", description = "An operation log.")
    @Nullable
    Path log;

    @Option(
            names = "--checkpoints",
            paramLabel = "N",
            converter = CommonOptions.Count.class,
            description = "Also write the whole state after every N operations.")
    int checkpoints;

    @Override
    protected int run(Invocation invocation) {
        AgentContext.exportLog(Objects.requireNonNull(log), checkpoints).forEach(invocation.console()::say);
        return ExitStatus.DONE;
    }
}
