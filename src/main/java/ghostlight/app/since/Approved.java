package ghostlight.app.since;

import ghostlight.model.Edit;
import ghostlight.model.Memory;
import ghostlight.model.Transaction;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The keys of the texts that write-backs and their undoing took out of the store, and put into it. A person approved those changes. */
record Approved(Set<String> removed, Set<String> written) {
    static Approved in(List<Transaction> history) {
        Approved approved = new Approved(new HashSet<>(), new HashSet<>());
        for (Transaction transaction : history) {
            for (Edit edit : transaction.undoes() == null ? transaction.edits() : List.<Edit>of()) {
                boolean undone = transaction.undone().contains(edit.target().id());
                Optional.ofNullable(edit.oldText())
                        .map(Memory::textKeyOf)
                        .ifPresent((undone ? approved.written : approved.removed)::add);
                Optional.ofNullable(edit.newText())
                        .map(Memory::textKeyOf)
                        .ifPresent((undone ? approved.removed : approved.written)::add);
            }
        }
        return approved;
    }
}
