package ghostlight.cli;

import ghostlight.model.AgentMustStopException;
import ghostlight.model.ConflictException;
import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import java.util.Map;
import picocli.CommandLine;

/** Runs one command line, and turns every failure into a message and an exit status. */
public final class Cli {
    private Cli() {}

    public static int run(String[] arguments, Console console, Map<String, String> environment, WindowOpener window) {
        CommandLine line = new CommandLine(new RootCommand(console, environment, window))
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true)
                .setOut(console.out())
                .setErr(console.err())
                .setExecutionStrategy(call -> {
                    Slips.refuse(call);
                    return new CommandLine.RunLast().execute(call);
                })
                .setExecutionExceptionHandler((failure, command, parsed) -> explain(failure, console, environment));
        line.setParameterExceptionHandler((failure, unused) -> {
            Slips.explain(failure, line, console);
            return ExitStatus.BAD_INPUT;
        });
        try {
            return line.execute(arguments);
        } catch (OutOfMemoryError e) {
            console.warn(Message.of("cli.outOfMemory"));
            return ExitStatus.OUR_FAULT;
        } catch (StackOverflowError | LinkageError e) {
            return explain(e, console, environment);
        } finally {
            console.out().flush();
            console.err().flush();
        }
    }

    private static int explain(Throwable failure, Console console, Map<String, String> environment) {
        if (environment.containsKey("GHOSTLIGHT_DEBUG")) {
            failure.printStackTrace(console.err());
        }
        if (!(failure instanceof GhostlightException known)) {
            console.warn(Message.of("cli.unexpected", failure.getClass().getSimpleName()));
            return ExitStatus.OUR_FAULT;
        }
        console.warn(Message.of("cli.error", known.explanation()));
        if (known instanceof AgentMustStopException) {
            console.warn(Message.of("cli.confirmStopped"));
        }
        if (known instanceof ConflictException conflict) {
            for (ConflictException.Versions versions : conflict.versions()) {
                console.warn(Message.of(
                        "cli.conflict.versions",
                        versions.place(),
                        versions.reviewed(),
                        versions.now() == null ? Message.of("cli.conflict.gone") : versions.now()));
            }
            return ExitStatus.CONFLICT;
        }
        return ExitStatus.BAD_INPUT;
    }
}
