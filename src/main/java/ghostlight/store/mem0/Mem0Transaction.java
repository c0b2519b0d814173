package ghostlight.store.mem0;

import static ghostlight.store.mem0.Mem0Store.PAYLOAD;
import static ghostlight.store.mem0.Mem0Store.VECTOR;

import ghostlight.model.Dated;
import ghostlight.model.Edit;
import ghostlight.model.Memory;
import ghostlight.store.database.Embedder;
import ghostlight.store.database.Row;
import ghostlight.store.database.RowId;
import ghostlight.store.database.Rows;
import ghostlight.store.database.SqlRows;
import ghostlight.store.database.SqlTransaction;
import ghostlight.store.mem0.Mem0Payload.Sdk;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Makes edits as Mem0's own update, delete and add would. */
final class Mem0Transaction extends SqlTransaction {
    /** What follows the id of a memory's earlier text. */
    private static final String EARLIER = "~";

    private final String table;
    private final @Nullable String entityTable;
    private @Nullable EntityLinks entities;

    Mem0Transaction(SqlRows sql, String table, @Nullable String entityTable) {
        super(sql);
        this.table = table;
        this.entityTable = entityTable;
    }

    @Override
    public Optional<String> textOf(Memory memory) {
        return memory.id().contains(EARLIER)
                ? Optional.empty()
                : read(RowId.of(table, memory.id()))
                        .flatMap(Mem0Store::payloadOf)
                        .filter(payload -> !payload.isExpired())
                        .map(Mem0Payload::text);
    }

    @Override
    public String carryOut(Edit edit, Rows rows, Embedder embedder, Instant now) {
        boolean fresh = edit.action() == Edit.Action.ADD || edit.target().id().contains(EARLIER);
        String id = fresh ? UUID.randomUUID().toString() : edit.target().id();
        RowId key = RowId.of(table, id);
        String text = edit.newText();
        Row row = rows.read(key).orElse(null);
        if (text == null) {
            // An expiry date would leave the text in the store, and older SDKs ignore one.
            rows.write(key, null);
        } else if (row == null) {
            Dated born = edit.target().time();
            rows.write(key, newRow(id, edit.target().scope(), text, born == null ? now : born.instant(), embedder));
        } else {
            Mem0Payload old = Mem0Store.payloadOf(row).orElseThrow();
            Mem0Payload payload = edit.action() == Edit.Action.REINSTATE ? old.revived() : old;
            if (!payload.text().equals(text)) {
                payload = payload.withText(text, now);
                row = sql.withVector(row, VECTOR, embedder.vectorOf(text));
            }
            rows.write(key, row.with(PAYLOAD, payload.toJson()));
        }
        if (entityTable != null && edit.oldText() != null) {
            entities = entities == null ? new EntityLinks(sql, entityTable) : entities;
            entities.unlink(id, Objects.toString(text, ""), rows);
        }
        return id;
    }

    private Row newRow(String id, String scope, String text, Instant born, Embedder embedder) {

        Sdk sdk = sql.rows("SELECT payload FROM " + table + " LIMIT 1").stream()
                .flatMap(row -> Mem0Store.payloadOf(row).stream())
                .map(Mem0Payload::sdk)
                .findFirst()
                .orElse(Sdk.TYPESCRIPT);
        Row row = Row.EMPTY
                .with("id", id)
                .with(PAYLOAD, Mem0Payload.fresh(sdk, scope, text, born).toJson());
        return sql.withVector(row, VECTOR, embedder.vectorOf(text));
    }
}
