package ghostlight.cli.lab;

import ghostlight.cli.ExitStatus;
import ghostlight.cli.Invocation;
import ghostlight.lab.Run;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "resume", description = "Make the requests that a run still lacks, to the same model.")
final class ResumeCommand extends RunCommand {
    @Mixin
    final Sending sending = new Sending();

    @Override
    protected int run(Invocation invocation) {
        Run run = runIn(invocation);
        if (run.open().isEmpty()) {
            ShowCommand.print(invocation, run);
            return ExitStatus.DONE;
        }
        return sending.send(
                invocation,
                run,
                invocation.app().lab().destinationOf(run, sending.endpoint.address, sending.endpoint.timeout));
    }
}
