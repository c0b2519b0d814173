package ghostlight.cli;

import ghostlight.app.Changes;
import ghostlight.app.Session;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "restore", description = "Put a retired memory, or the old text of a rewritten one, back in the store.")
final class RestoreCommand extends WritingCommand {
    @Parameters(index = "1", paramLabel = "MEMORY", description = "Its id, as history prints it.")
    String memoryId = "";

    @Override
    protected int run(Invocation invocation, Session session) {
        Changes changes = session.changes();
        changes.recover().forEach(invocation.console()::warn);
        return print(
                invocation, changes.undo(changes.lastApplyTo(Set.of(memoryId)).id(), Set.of(memoryId), agentStopped));
    }
}
