package ghostlight.cli;

import ghostlight.app.Session;
import ghostlight.cli.reading.LlmOptions;
import ghostlight.language.Redaction;
import ghostlight.language.Redactions;
import ghostlight.model.Audit;
import ghostlight.model.FileDiff;
import ghostlight.model.Message;
import ghostlight.model.Suggestion;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "apply", description = "Apply the named suggestions, all or none. Give it the options that audit had.")
final class ApplyCommand extends WritingCommand {
    @Option(
            names = "--approve",
            required = true,
            split = COMMA,
            splitSynopsisLabel = ",",
            paramLabel = "ID",
            description = "The ids of the suggestions, as audit prints them.")
    List<String> ids = new ArrayList<>();

    @Option(names = "--dry-run", description = "Show what would change, and write nothing.")
    boolean dryRun;

    // Takes the options that the audit had. It uses the answers that were kept, and sends nothing.
    @Mixin
    final LlmOptions llm = new LlmOptions();

    @Override
    protected int run(Invocation invocation, Session session) {
        List<String> named = ids.stream()
                .map(String::strip)
                .filter(id -> !id.isEmpty())
                .distinct()
                .toList();

        Audit audit = invocation.audit(session);
        List<Suggestion> suggestions = session.offers().find(audit, named);
        session.changes().warnings(suggestions).forEach(invocation.console()::warn);
        if (!dryRun) {
            return print(invocation, session.changes().apply(suggestions, agentStopped));
        }
        printDryRun(invocation, session.changes().preview(suggestions), new Redactions(audit.analysis()).ofStore());
        return ExitStatus.DONE;
    }

    private static void printDryRun(Invocation invocation, List<FileDiff> files, Redaction secrets) {
        if (invocation.wantsJson()) {
            invocation.printJson(json -> {
                json.put("dryRun", true);
                json.objects("files", files, file -> {
                    json.put("file", file.file());
                    json.put("diff", Diffs.of(file, secrets));
                });
            });
        } else {
            files.forEach(file -> invocation.console().say(Diffs.of(file, secrets)));
            invocation.console().say(Message.of("cli.dryRun", files.size()));
        }
    }
}
