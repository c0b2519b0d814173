package ghostlight.bench;

import ghostlight.app.AuditOptions;
import ghostlight.app.EngineChoice;
import ghostlight.app.Ghostlight;
import ghostlight.app.Session;
import ghostlight.model.Audit;
import ghostlight.model.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;

/** Times what an open window does after an agent appends to a note. Arguments: an empty folder, the number of memories. */
public final class RefreshBenchmark {
    private static final int CHANGES = 5;

    private RefreshBenchmark() {}

    public static void main(String[] arguments) throws IOException {
        Path folder = Path.of(arguments[0]);
        int memories = arguments.length > 1 ? Integer.parseInt(arguments[1]) : 100_000;
        Path store = InventedStores.workspace(folder.resolve("workspace"), memories);
        Path note = store.resolve("memory/" + InventedStores.FIRST_DAY.plusDays(InventedStores.DAYS - 1) + ".md");
        AuditOptions options =
                AuditOptions.of(store, List.of()).withNow(InventedStores.NOW).withEngine(EngineChoice.BUILTIN);
        InventedText text = new InventedText(10);
        try (Session session = Ghostlight.in(folder.resolve("home")).open(options)) {
            time("first audit", session);
            for (int change = 1; change <= CHANGES; change++) {
                Files.writeString(
                        note, "- " + text.sentence() + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
                time("after change " + change, session);
            }
        }
    }

    private static void time(String what, Session session) {
        long start = System.nanoTime();
        Audit audit = session.audit(Progress.NONE);
        session.decisions().of(audit);
        System.out.printf(
                "%-16s %.2f s, %,d memories, %,d findings%n",
                what,
                (System.nanoTime() - start) / 1e9,
                audit.analysis().memories().size(),
                audit.findings().size());
    }
}
