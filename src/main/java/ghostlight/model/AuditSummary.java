package ghostlight.model;

import java.time.Instant;

/** The counts of one audit, which the trend is drawn from. Rejected findings are left out. */
public record AuditSummary(Instant time, int memories, int ghosts, int high, int medium, int low, int questions) {
    public int findings() {
        return high + medium + low;
    }
}
