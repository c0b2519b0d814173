package ghostlight.store.mem0.python;

import ghostlight.model.Edit;
import ghostlight.model.Memory;
import ghostlight.store.database.DraftRows;
import ghostlight.store.database.Embedder;
import ghostlight.store.database.JsonCells;
import ghostlight.store.database.Row;
import ghostlight.store.database.RowId;
import ghostlight.store.database.RowTransaction;
import ghostlight.store.database.Rows;
import ghostlight.store.mem0.Mem0Payload;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Collects writes, and commits them as one change list. */
record ListTransaction(DraftRows draft, ChangeLists lists) implements RowTransaction {
    @Override
    public Optional<String> textOf(Memory memory) {
        return read(PayloadRows.idOf(memory.id()))
                .flatMap(row -> Mem0Payload.of(PayloadRows.payloadOf(row)))
                .filter(payload -> !payload.isExpired())
                .map(Mem0Payload::text);
    }

    /** A retirement is Mem0's own expiry date, which keeps the memory's id, metadata and place for an undo. */
    @Override
    public String carryOut(Edit edit, Rows rows, Embedder embedder, Instant now) {
        Memory target = edit.target();
        String id = edit.action() == Edit.Action.ADD ? UUID.randomUUID().toString() : target.id();
        Optional<Row> old = rows.read(PayloadRows.idOf(id));
        if (old.isEmpty()) {
            // A text that only the history still has is added anew.
            id = UUID.randomUUID().toString();
            String text = Objects.requireNonNull(edit.newText());

            Mem0Payload fresh = Mem0Payload.fresh(
                    Mem0Payload.Sdk.PYTHON,
                    target.scope(),
                    text,
                    target.time() == null ? now : target.time().instant());
            rows.write(
                    PayloadRows.idOf(id),
                    PayloadRows.of(JsonCells.object(fresh.toJson()).orElseThrow()));
        } else {
            rows.write(PayloadRows.idOf(id), changed(old.get(), edit, now));
        }
        return id;
    }

    private static Row changed(Row old, Edit edit, Instant now) {
        Instant asOf = edit.asOf();
        return switch (edit.action()) {
            case RETIRE ->
                old.with(
                        PayloadRows.EXPIRY,
                        LocalDate.ofInstant(now, ZoneOffset.UTC).minusDays(1).toString());
            case REINSTATE -> old.with(PayloadRows.EXPIRY, null);
            case REWRITE, ADD ->
                (asOf == null ? old : old.with(PayloadRows.UPDATED, Mem0Payload.Sdk.PYTHON.spell(asOf)))
                        .with(PayloadRows.TEXT, edit.newText());
        };
    }

    @Override
    public Optional<Row> read(RowId id) {
        return draft.read(id);
    }

    @Override
    public void write(RowId id, @Nullable Row row) {
        draft.write(id, row);
    }

    @Override
    public void commit() {
        lists.add(draft.changes());
    }

    @Override
    public void close() {}
}
