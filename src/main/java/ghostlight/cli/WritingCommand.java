package ghostlight.cli;

import ghostlight.model.Message;
import ghostlight.model.Receipt;
import ghostlight.model.Transaction;
import picocli.CommandLine.Option;

/** A command that changes a store. */
abstract class WritingCommand extends StoreCommand {
    @Option(
            names = "--agent-stopped",
            description =
                    "Confirm that the agent is stopped. Needed only where files cannot be swapped atomically, as on Windows.")
    boolean agentStopped;

    static int print(Invocation invocation, Receipt receipt) {
        Transaction transaction = receipt.transaction();
        if (invocation.wantsJson()) {
            invocation.printJson(json -> {
                json.object("transaction", transaction, written -> TransactionJson.write(json, written));
                json.messages("notices", receipt.notices());
            });
            return ExitStatus.DONE;
        }
        boolean applied = transaction.undoes() == null;
        invocation.console().say(applied ? Diffs.of(transaction.edits()) : Diffs.ofUndoing(transaction.edits()));
        invocation
                .console()
                .say(Message.of(
                        applied ? "cli.applied" : "cli.undone",
                        transaction.edits().size(),
                        transaction.id()));
        receipt.notices().forEach(invocation.console()::say);
        return ExitStatus.DONE;
    }
}
