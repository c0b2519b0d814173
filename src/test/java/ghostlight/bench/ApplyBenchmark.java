package ghostlight.bench;

import ghostlight.model.Edit;
import ghostlight.model.Form;
import ghostlight.model.Memory;
import ghostlight.model.Progress;
import ghostlight.model.Receipt;
import ghostlight.model.Suggestion;
import ghostlight.store.FileStore;
import ghostlight.store.Stores;
import ghostlight.writeback.files.FileWriteBack;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Times an apply of 1,000 edits to 10,000 memories, and its undo. The argument is an empty folder. */
public final class ApplyBenchmark {
    private ApplyBenchmark() {}

    public static void main(String[] arguments) throws IOException {
        Path folder = Path.of(arguments[0]);
        for (Path store : List.of(
                InventedStores.workspace(folder.resolve("workspace"), 10_000),
                InventedStores.ledger(folder.resolve("ledger.jsonl"), 10_000))) {
            FileStore opened = (FileStore) Stores.open(store);
            FileWriteBack writeBack = new FileWriteBack(opened);
            List<Memory> memories = opened.read(Progress.NONE).memories().stream()
                    .filter(memory -> memory.form() != Form.HEADING)
                    .toList();
            Edit[] edits = IntStream.range(0, 1_000)
                    .mapToObj(index -> memories.get(index * memories.size() / 1_000))
                    .map(memory -> memory.text().length() % 2 == 0
                            ? Edit.retire(memory, null)
                            : Edit.rewrite(memory, memory.text() + " now"))
                    .toArray(Edit[]::new);
            long files = Stream.of(edits)
                    .map(edit -> edit.target().place().file())
                    .distinct()
                    .count();
            long start = System.nanoTime();
            Receipt receipt = writeBack.apply(List.of(Suggestion.of(List.of(edits))), Instant.now(), false);
            long applied = System.nanoTime();
            writeBack.undo(receipt.transaction().id(), Set.of(), Instant.now(), false);
            System.out.printf(
                    "%-16s %d files: apply %.2f s, undo %.2f s%n",
                    store.getFileName(), files, (applied - start) / 1e9, (System.nanoTime() - applied) / 1e9);
        }
    }
}
