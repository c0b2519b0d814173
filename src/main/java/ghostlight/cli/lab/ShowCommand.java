package ghostlight.cli.lab;

import ghostlight.cli.ExitStatus;
import ghostlight.cli.Invocation;
import ghostlight.lab.Run;
import ghostlight.model.Message;
import ghostlight.report.LabReport;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "show", description = "Print a run's results, or export them.")
final class ShowCommand extends RunCommand {
    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "Write the charts as one HTML page or, if FILE ends in .csv, every prompt and answer.")
    @Nullable
    Path out;

    @Override
    protected int run(Invocation invocation) {
        Run run = runIn(invocation);
        Path file = out;
        if (file == null) {
            print(invocation, run);
            return ExitStatus.DONE;
        }
        LabReport.write(run, file);
        if (invocation.wantsJson()) {
            invocation.printJson(json -> json.put("file", file.toAbsolutePath().toString()));
        }
        invocation.console().warn(Message.of("picture.export.saved", file.toString()));
        return ExitStatus.DONE;
    }

    static void print(Invocation invocation, Run run) {
        if (invocation.wantsJson()) {
            invocation.printJson(json -> RunJson.whole(json, run));
        } else {
            RunText.print(run, invocation.console());
        }
    }
}
