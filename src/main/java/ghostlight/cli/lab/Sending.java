package ghostlight.cli.lab;

import ghostlight.app.Lab;
import ghostlight.app.reading.Destination;
import ghostlight.cli.Console;
import ghostlight.cli.ExitStatus;
import ghostlight.cli.Invocation;
import ghostlight.cli.reading.Consent;
import ghostlight.lab.Run;
import ghostlight.lab.Runner;
import ghostlight.model.Message;
import picocli.CommandLine.Option;

/** The options of a command that makes requests, and the steps that it takes: say how many, ask, run, and print. */
final class Sending {
    @Option(
            names = "--endpoint",
            paramLabel = "URL",
            description =
                    "An OpenAI-compatible server (or GHOSTLIGHT_ENDPOINT). Its key is read from GHOSTLIGHT_API_KEY.")
    String endpoint = "";

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "How long to wait for each reply (default: ${DEFAULT-VALUE}).")
    int timeout = Destination.DEFAULT_TIMEOUT_SECONDS;

    @Option(names = "--yes", description = "Make the requests without asking.")
    boolean yes;

    int send(Invocation invocation, Run run, Destination destination) {
        Console console = invocation.console();
        Lab.describe(run, destination).forEach(console::warn);
        if (!yes) {
            Consent.atTerminal(console)
                    .require(
                            run.open().stream()
                                    .map(position -> run.experiment()
                                                    .trials()
                                                    .get(position)
                                                    .prompt() + "\n")
                                    .toList(),
                            Message.of("lab.cannotAsk"));
        }
        console.warn(Message.of("lab.started", run.id()));
        Runner.Result result = invocation.app().lab().start(run, destination, invocation.progress());
        result.notes().forEach(console::warn);
        ShowCommand.print(invocation, result.run());
        return result.run().open().isEmpty() ? ExitStatus.DONE : ExitStatus.BAD_INPUT;
    }
}
