package ghostlight.cli;

import ghostlight.app.Session;
import ghostlight.model.Edit;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Transaction;
import java.util.List;
import picocli.CommandLine.Command;

@Command(name = "history", description = "List the store's write-backs, newest first.")
final class HistoryCommand extends StoreCommand {
    @Override
    protected int run(Invocation invocation, Session session) {
        Console console = invocation.console();
        session.changes().recover().forEach(console::warn);
        List<Transaction> history = session.changes().history();
        if (invocation.wantsJson()) {
            invocation.printJson(json ->
                    json.objects("transactions", history, transaction -> TransactionJson.write(json, transaction)));
        } else if (history.isEmpty()) {
            console.say(Message.of("cli.history.empty"));
        } else {
            history.forEach(transaction -> print(console, transaction));
        }
        return ExitStatus.DONE;
    }

    private static void print(Console console, Transaction transaction) {
        if (transaction.undoes() != null) {
            console.say(Message.of(
                    "cli.history.undo",
                    transaction.id(),
                    transaction.time(),
                    transaction.edits().size(),
                    transaction.undoes()));
            return;
        }
        console.say(Message.of(
                "cli.history.apply",
                transaction.id(),
                transaction.time(),
                transaction.edits().size()));
        for (Edit edit : transaction.edits()) {
            Memory memory = edit.target();
            console.say(Message.of(
                    transaction.undone().contains(memory.id()) ? "cli.history.editUndone" : "cli.history.edit",
                    memory.id(),
                    memory.place()));
            console.say(Diffs.linesOf(edit).indent(4).stripTrailing());
        }
    }
}
