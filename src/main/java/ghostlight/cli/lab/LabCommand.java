package ghostlight.cli.lab;

import ghostlight.cli.ExitStatus;
import ghostlight.cli.Invocation;
import ghostlight.cli.Subcommand;
import ghostlight.lab.Run;
import ghostlight.lab.Runs;
import ghostlight.model.Message;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;

/** {@code ghostlight lab}: lists the runs, and holds the commands that make and read them. */
@Command(
        name = "lab",
        description = "Ask a real model whether fixes change its answers. With no command, lists the runs.",
        subcommands = {
            ReplayCommand.class,
            TestCommand.class,
            ResumeCommand.class,
            ShowCommand.class,
            DeleteCommand.class
        })
public final class LabCommand extends Subcommand {
    @Override
    protected int run(Invocation invocation) {
        Runs kept = invocation.app().lab().runs();
        List<Run> runs = Stream.concat(kept.list(invocation.console()::warn).stream(), kept.recordings().stream())
                .toList();
        if (invocation.wantsJson()) {
            invocation.printJson(json -> json.objects("runs", runs, run -> RunJson.heading(json, run)));
            return ExitStatus.DONE;
        }
        runs.forEach(run -> invocation.console().say(Message.of("lab.listed", run.id(), run.title(), run.state())));
        invocation.console().warn(Message.of("lab.howTo"));
        return ExitStatus.DONE;
    }
}
