package ghostlight.cli.lab;

import ghostlight.cli.ExitStatus;
import ghostlight.cli.Invocation;
import ghostlight.model.Message;
import picocli.CommandLine.Command;

@Command(name = "delete", description = "Delete a run.")
final class DeleteCommand extends RunCommand {
    @Override
    protected int run(Invocation invocation) {
        invocation.app().lab().runs().delete(id);
        if (invocation.wantsJson()) {
            invocation.printJson(json -> json.put("deleted", id));
        } else {
            invocation.console().say(Message.of("lab.deleted", id));
        }
        return ExitStatus.DONE;
    }
}
