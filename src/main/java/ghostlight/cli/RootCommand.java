package ghostlight.cli;

import ghostlight.app.Ghostlight;
import ghostlight.cli.lab.LabCommand;
import ghostlight.cli.reading.ModelsCommand;
import ghostlight.cli.reading.ReviewCommand;
import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Opens the window, and holds the options that every command accepts. */
@Command(
        name = "ghostlight",
        versionProvider = RootCommand.Version.class,
        sortOptions = false,
        usageHelpWidth = 100,
        abbreviateSynopsis = true,
        description = {
            "Finds what is stale in an LLM agent's memory, and writes back the fixes that you approve.",
            "With no command, opens the window."
        },
        subcommands = {
            AuditCommand.class,
            ReportCommand.class,
            ApplyCommand.class,
            UndoCommand.class,
            SnapshotCommand.class,
            EvidenceCommand.class,
            ExportLogCommand.class,
            HistoryCommand.class,
            RestoreCommand.class,
            PurgeCommand.class,
            MuteCommand.class,
            DiscoverCommand.class,
            ReviewCommand.class,
            LabCommand.class,
            McpCommand.class,
            ModelsCommand.class
        },
        exitCodeListHeading = "%nExit status:%n",
        exitCodeList = {
            "0:Done.",
            "1:--fail-on was reached.",
            "2:Bad call or input.",
            "3:The store changed in a way that conflicts; nothing was applied.",
            "4:A fault in Ghostlight."
        })
final class RootCommand implements Callable<Integer> {
    @Parameters(
            arity = "0..1",
            paramLabel = "STORE",
            description = "A memory file, folder or database URL to open in the window.")
    private @Nullable String store;

    @Option(names = "--demo", description = "Open a throw-away copy of the sample.")
    private boolean demo;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Print the version.")
    boolean version;

    @Mixin
    final CommonOptions options = new CommonOptions();

    private final Console console;
    private final Map<String, String> environment;
    private final WindowOpener window;

    RootCommand(Console console, Map<String, String> environment, WindowOpener window) {
        this.console = console;
        this.environment = environment;
        this.window = window;
    }

    static Invocation invocationOf(CommandSpec command) {
        return ((RootCommand) command.root().userObject()).invocation();
    }

    private Invocation invocation() {
        return new Invocation(new Ghostlight(options.folders(environment), environment), console, options);
    }

    @Override
    public Integer call() {
        if (store != null && demo) {
            throw new GhostlightException(Message.of("cli.demoWithStore"));
        }
        Invocation invocation = invocation();
        window.open(invocation.app(), store == null ? null : options.forStore(prepared(invocation, store)), demo);
        return ExitStatus.DONE;
    }

    private Path prepared(Invocation invocation, String name) {
        Path path = invocation.locate(name);

        options.columns.applyTo(invocation.app(), path);
        if (options.embedding.areGiven()) {
            invocation.open(name).close();
        }
        return path;
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"ghostlight " + number()};
        }

        static String number() {
            return Objects.toString(RootCommand.class.getPackage().getImplementationVersion(), "(unpackaged)");
        }
    }
}
