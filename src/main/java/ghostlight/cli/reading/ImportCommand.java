package ghostlight.cli.reading;

import ghostlight.app.Session;
import ghostlight.app.reading.Outcome;
import ghostlight.cli.ExitStatus;
import ghostlight.cli.Invocation;
import ghostlight.cli.StoreCommand;
import ghostlight.model.Message;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "import",
        description = "Check a reader's answers against the store and keep them. Later audits include them.")
final class ImportCommand extends StoreCommand {
    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "FILE",
            description = "A saved reply, or a folder of them.")
    List<Path> files = new ArrayList<>();

    @Override
    protected int run(Invocation invocation, Session session) {
        Outcome outcome = session.reading().checkFiles(files, invocation.progress());
        outcome.notes().forEach(invocation.console()::warn);
        outcome.failures().forEach(failure -> invocation.console().warn(Message.of("cli.error", failure)));
        if (invocation.wantsJson()) {
            invocation.printJson(json -> {
                json.put("kept", outcome.kept());
                json.put("dropped", outcome.dropped());
                json.strings("packetsRead", outcome.packetsRead());
                json.messages("notes", outcome.notes());
                json.messages("failures", outcome.failures());
            });
        } else {
            invocation.console().say(outcome.summary());
        }
        return outcome.failures().isEmpty() ? ExitStatus.DONE : ExitStatus.BAD_INPUT;
    }
}
