package ghostlight.cli.lab;

import ghostlight.app.Lab;
import ghostlight.app.reading.Destination;
import ghostlight.cli.Console;
import ghostlight.cli.ExitStatus;
import ghostlight.cli.Invocation;
import ghostlight.cli.reading.Consent;
import ghostlight.cli.reading.EndpointOptions;
import ghostlight.lab.Run;
import ghostlight.lab.Runner;
import ghostlight.model.Message;
import java.util.List;
import picocli.CommandLine.Mixin;

/** The steps of a command that makes requests: say how many, ask, run, and print. */
final class Sending {
    @Mixin
    final EndpointOptions endpoint = new EndpointOptions();

    int send(Invocation invocation, Run run, Destination destination) {
        Console console = invocation.console();
        Lab.describe(run, destination).forEach(console::warn);
        if (!endpoint.agreed) {
            List<String> prompts = run.openTrials().stream()
                    .map(trial -> trial.prompt() + "\n")
                    .toList();
            Consent.atTerminal(console).require(prompts, Message.of("lab.cannotAsk"));
        }
        console.warn(Message.of("lab.started", run.id()));
        Runner.Result result = invocation.app().lab().start(run, destination, invocation.progress());
        result.notes().forEach(console::warn);
        ShowCommand.print(invocation, result.run());
        return result.run().open().isEmpty() ? ExitStatus.DONE : ExitStatus.BAD_INPUT;
    }
}
