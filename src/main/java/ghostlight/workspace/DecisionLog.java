package ghostlight.workspace;

import ghostlight.model.Decision;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A store's decisions, and the answers to its questions. */
public final class DecisionLog {
    /**
     * A decision as it is kept. It holds no memory's text but the approved new one.
     *
     * @param suggestionId of the suggestion that the person saw; an approval lapses when that changes
     * @param subject with {@code fingerprint}, recognises the finding after its memories were moved or reworded
     */
    public record Entry(
            String findingId,
            Decision.Kind kind,
            Instant madeAt,
            @Nullable Instant snoozedUntil,
            @Nullable String suggestionId,
            String subject,
            Set<String> fingerprint,
            List<ApprovedEdit> edits) {}

    /** {@code textKey} is a hash of the text that was reviewed; a null {@code newText} retires the memory. */
    public record ApprovedEdit(
            String memoryId, String textKey, @Nullable String newText) {}

    /** Outlives its decision, which ends once it is applied. */
    public record Answer(String findingId, List<String> cues, boolean perished) {}

    private final Database database;
    private final String store;

    DecisionLog(Database database, String store) {
        this.database = database;
        this.store = store;
    }

    public List<Entry> entries() {
        return database.read(List.of(), sql -> {
            Map<String, List<ApprovedEdit>> edits = sql
                    .query(
                            "SELECT * FROM approved_edit WHERE store = ? ORDER BY position",
                            row -> Map.entry(
                                    row.getString("finding_id"),
                                    new ApprovedEdit(
                                            row.getString("memory_id"),
                                            row.getString("text_key"),
                                            row.getString("new_text"))),
                            store)
                    .stream()
                    .collect(Collectors.groupingBy(
                            Map.Entry::getKey, Collectors.mapping(Map.Entry::getValue, Collectors.toList())));
            return sql.query(
                    "SELECT * FROM decision WHERE store = ? ORDER BY made_at",
                    row -> new Entry(
                            row.getString("finding_id"),
                            Decision.Kind.valueOf(row.getString("kind")),
                            row.getObject("made_at", Instant.class),
                            row.getObject("snoozed_until", Instant.class),
                            row.getString("suggestion_id"),
                            row.getString("subject"),
                            Set.copyOf(Sql.strings(row, "fingerprint")),
                            edits.getOrDefault(row.getString("finding_id"), List.of())),
                    store);
        });
    }

    public List<Answer> answers() {
        return database.read(
                List.of(),
                sql -> sql.query(
                        "SELECT * FROM answer WHERE store = ?",
                        row -> new Answer(
                                row.getString("finding_id"), Sql.strings(row, "cues"), row.getBoolean("perished")),
                        store));
    }

    /** In one transaction: forgets the decisions and answers about those findings, then keeps the new ones. */
    public void replace(Collection<String> findingIds, List<Entry> entries, List<Answer> answers) {
        database.write(sql -> {
            for (String findingId : findingIds) {
                sql.update("DELETE FROM decision WHERE store = ? AND finding_id = ?", store, findingId);
                sql.update("DELETE FROM answer WHERE store = ? AND finding_id = ?", store, findingId);
            }
            for (Entry entry : entries) {
                insert(sql, entry);
            }
            for (Answer answer : answers) {
                sql.update(
                        "INSERT INTO answer VALUES (?, ?, ?, ?)",
                        store,
                        answer.findingId(),
                        Sql.array(answer.cues()),
                        answer.perished());
            }
        });
    }

    /** Ends the approvals of edits to these memories, which have now been written. */
    public void spendApprovals(Collection<String> memoryIds) {
        Set<String> written = Set.copyOf(memoryIds);
        List<Entry> spent = entries().stream()
                .filter(entry -> entry.edits().stream().anyMatch(edit -> written.contains(edit.memoryId())))
                .toList();
        if (!spent.isEmpty()) {
            database.write(sql -> {
                for (Entry entry : spent) {
                    sql.update("DELETE FROM decision WHERE store = ? AND finding_id = ?", store, entry.findingId());
                }
            });
        }
    }

    private void insert(Sql sql, Entry entry) throws SQLException {
        sql.update(
                "INSERT INTO decision VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                store,
                entry.findingId(),
                entry.kind().name(),
                entry.madeAt(),
                entry.snoozedUntil(),
                entry.suggestionId(),
                entry.subject(),
                Sql.array(entry.fingerprint()));
        for (int position = 0; position < entry.edits().size(); position++) {
            ApprovedEdit edit = entry.edits().get(position);
            sql.update(
                    "INSERT INTO approved_edit VALUES (?, ?, ?, ?, ?, ?)",
                    store,
                    entry.findingId(),
                    position,
                    edit.memoryId(),
                    edit.textKey(),
                    edit.newText());
        }
    }
}
