package ghostlight.cli;

import ghostlight.model.Transaction;

/** The members of a write-back in a JSON result. */
final class TransactionJson {
    private TransactionJson() {}

    static void write(Json json, Transaction transaction) {
        json.put("id", transaction.id());
        json.put("time", transaction.time().toString());
        json.put("undoes", transaction.undoes());
        json.objects("edits", transaction.edits(), edit -> {
            json.put("memory", edit.target().id());
            json.put("file", edit.target().place().file());
            json.put("line", edit.target().place().line());
            json.put("oldText", Diffs.masked(edit.target(), edit.oldText()));
            json.put("newText", Diffs.masked(edit.target(), edit.newText()));
            json.put("undone", transaction.undone().contains(edit.target().id()));
        });
    }
}
