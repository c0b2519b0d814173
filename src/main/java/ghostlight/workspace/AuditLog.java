package ghostlight.workspace;

import ghostlight.model.AuditSummary;
import java.sql.SQLException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;

/** The counts of a store's audits. */
public final class AuditLog {
    private final Database database;
    private final String store;

    AuditLog(Database database, String store) {
        this.database = database;
        this.store = store;
    }

    /** Oldest first. */
    public List<AuditSummary> list() {
        return database.read(List.of(), this::list);
    }

    /** An audit that repeats the last one's counts on the same day adds nothing to the trend. */
    public void add(AuditSummary audit) {
        database.write(sql -> {
            List<AuditSummary> earlier = list(sql);
            if (earlier.isEmpty() || !onItsDay(earlier.get(earlier.size() - 1)).equals(onItsDay(audit))) {
                sql.update(
                        "INSERT INTO audit_run(store, run_at, memories, ghosts, high, medium, low, questions) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                        store,
                        audit.time(),
                        audit.memories(),
                        audit.ghosts(),
                        audit.high(),
                        audit.medium(),
                        audit.low(),
                        audit.questions());
            }
        });
    }

    private List<AuditSummary> list(Sql sql) throws SQLException {
        return sql.query(
                "SELECT * FROM audit_run WHERE store = ? ORDER BY run_at, id",
                row -> new AuditSummary(
                        row.getObject("run_at", Instant.class),
                        row.getInt("memories"),
                        row.getInt("ghosts"),
                        row.getInt("high"),
                        row.getInt("medium"),
                        row.getInt("low"),
                        row.getInt("questions")),
                store);
    }

    private static AuditSummary onItsDay(AuditSummary audit) {
        return new AuditSummary(
                audit.time().truncatedTo(ChronoUnit.DAYS),
                audit.memories(),
                audit.ghosts(),
                audit.high(),
                audit.medium(),
                audit.low(),
                audit.questions());
    }
}
