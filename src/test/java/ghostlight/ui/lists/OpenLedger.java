package ghostlight.ui.lists;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import ghostlight.app.AuditOptions;
import ghostlight.app.EngineChoice;
import ghostlight.app.Ghostlight;
import ghostlight.app.Session;
import ghostlight.drawing.Stories;
import ghostlight.model.Audit;
import ghostlight.model.Progress;
import ghostlight.ui.shared.FakeShell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A real session on a ledger of the test's own, behind a shell that runs its work inline. */
public final class OpenLedger {
    public final FakeShell fake;
    public final Path file;

    private int audited;

    /** Each record is written {@code id|slot|value|day}; the day may be left out. */
    public OpenLedger(Path folder, String... records) throws IOException {
        this(folder, folder, records);
    }

    public OpenLedger(Path folder, Path storeFolder, String... records) throws IOException {
        file = Files.write(
                storeFolder.resolve("memories.jsonl"),
                Stream.of(records).map(OpenLedger::json).toList());
        Ghostlight app = Ghostlight.in(folder.resolve("home"));
        Session session =
                app.open(AuditOptions.of(file, List.of()).withNow(Stories.NOW).withEngine(EngineChoice.BUILTIN));
        fake = new FakeShell(session.audit(Progress.NONE));
        fake.app = app;
        fake.session = session;
    }

    /** Runs the audit that the screen has asked for. */
    public Audit refreshed() {
        assertThat(fake.refreshes).as("audits asked for").isGreaterThan(audited);
        audited = fake.refreshes;
        fake.audit.set(fake.session.audit(Progress.NONE));
        return fake.audit();
    }

    private static String json(String record) {
        List<String> parts = List.of(record.split("\\|", -1));
        var json = new ObjectMapper()
                .createObjectNode()
                .put("id", parts.get(0))
                .put("text", parts.get(1) + ": " + parts.get(2))
                .put("slot", parts.get(1))
                .put("value", parts.get(2));
        return (parts.size() > 3 ? json.put("time", parts.get(3) + "T00:00:00Z") : json).toString();
    }
}
