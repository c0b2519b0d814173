package ghostlight.cli;

import ghostlight.app.Session;
import ghostlight.model.Audit;
import ghostlight.model.Message;
import ghostlight.report.Report;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "report", description = "Write an audit as one HTML page, or its findings as CSV. Secrets are masked.")
final class ReportCommand extends StoreCommand {
    @Option(
            names = "--out",
            required = true,
            paramLabel = "FILE",
            description = "The file to write: CSV if its name ends in .csv, else HTML.")
    @Nullable
    Path out;

    @Override
    protected int run(Invocation invocation, Session session) {
        Path file = Objects.requireNonNull(out);
        Audit audit = invocation.audit(session);
        session.trend().add(audit);
        Report.write(session, audit, file);
        if (invocation.wantsJson()) {
            invocation.printJson(json -> json.put("file", file.toAbsolutePath().toString()));
        } else {
            invocation.console().say(Message.of("picture.export.saved", file.toString()));
        }
        return ExitStatus.DONE;
    }
}
