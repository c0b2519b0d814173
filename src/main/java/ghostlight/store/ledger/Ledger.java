package ghostlight.store.ledger;

import ghostlight.model.Columns;
import ghostlight.model.Edit;
import ghostlight.model.Message;
import ghostlight.model.StoreInfo;
import ghostlight.store.FileFormat;
import ghostlight.store.Plan;
import ghostlight.store.SingleFileStore;
import ghostlight.store.Store;
import ghostlight.text.Lines;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Ghostlight's own plain store, and any other table of records: JSON Lines, a JSON array or CSV. */
public final class Ledger implements FileFormat {
    private final Headers headers;

    private Ledger(Headers headers) {
        this.headers = headers;
    }

    /** Opens a file that is named or begins like a ledger. */
    public static Optional<Store> open(Path path) {
        return SingleFileStore.open(path, new Ledger(Headers.USUAL), LedgerFile::recognises);
    }

    /** Opens any JSON or CSV file by the columns that a person chose. */
    public static Optional<Store> open(Path path, Columns columns) {
        return SingleFileStore.open(path, new Ledger(new Headers(columns)), (name, start) -> true);
    }

    @Override
    public StoreInfo info(Path file) {
        return new StoreInfo("ledger", Message.of("store.kind.ledger"), file);
    }

    @Override
    public Store.Contents parse(String name, String text) {
        return LedgerFile.parse(name, new Lines(text), headers).contents();
    }

    @Override
    public List<Plan.Splice> plan(String name, Lines lines, List<Edit> edits) {
        LedgerFile file = LedgerFile.parse(name, lines, headers);
        return LedgerPlanner.plan(file, edits, edit -> file.syntax().record(NewRecords.values(file, edit)));
    }

    @Override
    public Message afterWriteBack() {
        return Message.of("store.after.ledger");
    }
}
