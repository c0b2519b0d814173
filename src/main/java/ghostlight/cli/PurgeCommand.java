package ghostlight.cli;

import ghostlight.app.Session;
import ghostlight.model.Message;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "purge",
        description = "Remove a memory from the history for good, for example a secret. This cannot be undone.")
final class PurgeCommand extends StoreCommand {
    @Parameters(index = "1", paramLabel = "MEMORY", description = "Its id, as history prints it.")
    String memoryId = "";

    @Override
    protected int run(Invocation invocation, Session session) {
        List<Message> notices = session.changes().purge(memoryId);
        if (invocation.wantsJson()) {
            invocation.printJson(json -> {
                json.put("purged", memoryId);
                json.messages("notices", notices);
            });
        } else {
            invocation.console().say(Message.of("cli.purged", memoryId));
            notices.forEach(invocation.console()::say);
        }
        return ExitStatus.DONE;
    }
}
