package ghostlight.bench;

import ghostlight.app.AuditOptions;
import ghostlight.app.Ghostlight;
import ghostlight.app.Session;
import ghostlight.model.Audit;
import ghostlight.model.Progress;
import ghostlight.model.ServerUrl;
import ghostlight.store.mem0.Mem0Payload;
import ghostlight.store.postgres.PostgresServer;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyIn;

/**
 * Times the audit of a Mem0 table in PostgreSQL, with 200 memories for each user, stored in the order of their times.
 * The arguments are an empty folder and, if not a million, the number of memories. Needs {@code scripts/hosts/postgres}.
 */
public final class PostgresBenchmark {
    private static final int PER_SCOPE = 200;
    private static final int SUBJECTS = 20;

    private PostgresBenchmark() {}

    public static void main(String[] arguments) throws IOException, SQLException {
        int memories = arguments.length > 1 ? Integer.parseInt(arguments[1]) : 1_000_000;
        try (PostgresServer server = new PostgresServer()) {
            String database = server.newDatabase();
            fill(server, database, memories);
            Ghostlight app = Ghostlight.in(Path.of(arguments[0]));
            long start = System.nanoTime();
            Duration cpuBefore = cpu();
            Path store = app.servers().connect(ServerUrl.parse(server.url(database)));
            try (Session session = app.open(AuditOptions.of(store, List.of()).withNow(InventedStores.NOW))) {
                Audit audit = session.audit(Progress.NONE);
                System.out.printf(
                        Locale.ROOT,
                        "%,d memories in %,d scopes, %,d findings: %.1f s (%d s of Java's CPU), with a heap of at most %d MiB%n",
                        audit.memoriesChecked(),
                        memories / PER_SCOPE,
                        audit.totals() == null
                                ? audit.findings().size()
                                : audit.totals().findings(),
                        (System.nanoTime() - start) / 1e9,
                        cpu().minus(cpuBefore).toSeconds(),
                        Runtime.getRuntime().maxMemory() >> 20);
            }
        }
    }

    /** An audit never reads the vectors, and real ones lie outside the table's pages, so short ones stand in. */
    private static void fill(PostgresServer server, String database, int memories) throws SQLException {
        server.execute(database, "CREATE TABLE mem0 (id UUID PRIMARY KEY, vector vector(3), payload JSONB)");
        InventedText text = new InventedText(SUBJECTS);
        try (Connection connection = server.connect(database)) {
            CopyIn copy = connection.unwrap(PGConnection.class).getCopyAPI().copyIn("COPY mem0 FROM STDIN");
            for (int index = 0; index < memories; index++) {
                Instant time = InventedStores.START.plusSeconds((long) index * InventedStores.DAYS * 86_400 / memories);
                String payload = Mem0Payload.fresh(
                                Mem0Payload.Sdk.PYTHON, "user" + index % (memories / PER_SCOPE), text.sentence(), time)
                        .toJson();
                byte[] line = (new UUID(0, index) + "\t[1,0,0]\t" + payload.replace("\\", "\\\\") + "\n")
                        .getBytes(StandardCharsets.UTF_8);
                copy.writeToCopy(line, 0, line.length);
            }
            copy.endCopy();
        }
        server.execute(database, "VACUUM ANALYZE mem0");
    }

    private static Duration cpu() {
        return ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO);
    }
}
