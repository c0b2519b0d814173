package ghostlight.app;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.model.Audit;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Progress;
import ghostlight.model.StoreInfo;
import ghostlight.store.FileStore;
import ghostlight.store.PagedStore;
import ghostlight.store.Store;
import ghostlight.store.Stores;
import ghostlight.workspace.Workspace;
import ghostlight.writeback.files.FileWriteBack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PagedAuditTest {
    private static final int USERS = 6;

    @TempDir
    Path folder;

    /** A ledger, handed over a scope at a time. */
    private record Paged(Store ledger) implements PagedStore {
        @Override
        public StoreInfo info() {
            return ledger.info();
        }

        @Override
        public Contents read(Progress progress) {
            throw new AssertionError("A paged audit never reads the whole store");
        }

        @Override
        public List<Message> afterWriteBack() {
            return List.of();
        }

        @Override
        public boolean exceeds(int rows) {
            return true;
        }

        @Override
        public void readPages(int size, Consumer<Contents> taker) {
            ledger.read(Progress.NONE).memories().stream()
                    .collect(Collectors.groupingBy(Memory::scope))
                    .values()
                    .forEach(scope -> taker.accept(new Contents(scope, List.of())));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 100})
    void itCountsWhatAWholeAuditFindsAndKeepsTheWorstWithWhatTheyCite(int kept) throws IOException {
        Path file = Files.write(
                folder.resolve("ledger.jsonl"),
                IntStream.range(0, USERS).mapToObj(user -> """
                {"text":"Lives in Lisbon","time":"2026-01-01","scope":"u%1$d"}
                {"text":"Keeps bees","time":"2026-01-02","scope":"u%1$d"}
                {"text":"Moved to Berlin","time":"2026-02-01","scope":"u%1$d"}""".formatted(user)).toList());
        AuditOptions options = AuditOptions.of(file, List.of())
                .withNow(Instant.parse("2026-03-01T00:00:00Z"))
                .withEngine(EngineChoice.BUILTIN);
        Ghostlight app = Ghostlight.in(folder.resolve("home"));
        FileStore ledger = (FileStore) Stores.open(file);
        Audit whole = app.open(options).audit(Progress.NONE);
        StoreRecords records = new StoreRecords(new Workspace(folder.resolve("home")), file);

        Audit paged = new PagedAudit(
                        new Paged(ledger), new FileWriteBack(ledger), records, new PagedAudit.Limits(0, 1, kept))
                .run(
                        options,
                        EngineChoice.BUILTIN,
                        new Engines(app.folders()).analyser(EngineChoice.BUILTIN),
                        Progress.NONE);

        assertThat(paged.totals()).isEqualTo(new Audit.Totals(3 * USERS, USERS, USERS));
        assertThat(paged.findings())
                .isEqualTo(whole.findings().stream().limit(kept).toList());
        assertThat(paged.analysis().memories()).hasSize(2 * paged.findings().size());
        assertThat(paged.findings())
                .allSatisfy(finding ->
                        assertThat(paged.analysis().findSlot(finding.slotId())).isPresent());
    }
}
