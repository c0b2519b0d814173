package ghostlight.cli;

import ghostlight.app.Changes;
import ghostlight.app.Session;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "undo", description = "Take the last apply back, keeping what the agent wrote since.")
final class UndoCommand extends WritingCommand {
    @Option(
            names = "--transaction",
            paramLabel = "ID",
            description = "Take back this apply instead; history lists them.")
    @Nullable
    String transactionId;

    @Option(
            names = "--memory",
            split = COMMA,
            splitSynopsisLabel = ",",
            paramLabel = "ID",
            description = "Take back only the edits to these memories.")
    Set<String> memoryIds = new LinkedHashSet<>();

    @Override
    protected int run(Invocation invocation, Session session) {
        Changes changes = session.changes();
        changes.recover().forEach(invocation.console()::warn);
        String id = transactionId != null
                ? transactionId
                : changes.lastApplyTo(memoryIds).id();
        return print(invocation, changes.undo(id, memoryIds, agentStopped));
    }
}
