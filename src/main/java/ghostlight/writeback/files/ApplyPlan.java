package ghostlight.writeback.files;

import ghostlight.model.Edit;
import ghostlight.model.FileDiff;
import ghostlight.model.GhostlightException;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Span;
import ghostlight.store.FileStore;
import ghostlight.store.Plan;
import ghostlight.text.TextFile;
import ghostlight.writeback.disk.Disk;
import ghostlight.writeback.history.Change;
import ghostlight.writeback.history.Entry;
import ghostlight.writeback.history.FileChange;
import ghostlight.writeback.history.Hunk;
import ghostlight.writeback.journal.FileWrite;
import ghostlight.writeback.journal.Fingerprint;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What some edits would make of the store's files. */
final class ApplyPlan {
    private record Splice(Span span, String replacement) {}

    private final FileStore store;
    private final List<Edit> edits;
    private final Snapshot files;
    private final Map<String, Draft> rewritten = new TreeMap<>();
    private final Map<String, List<String>> removed = new TreeMap<>();

    ApplyPlan(FileStore store, List<Edit> edits, Snapshot files) {
        this.store = store;
        this.edits = edits;
        this.files = files;
        Plan plan = store.plan(edits, files::text);
        for (Plan.Removal removal : plan.removals()) {
            removed.computeIfAbsent(files.name(removal.file()), file -> new ArrayList<>())
                    .addAll(removal.memoryIds());
        }
        plan.splices().stream()
                .collect(Collectors.groupingBy(splice -> files.name(splice.file())))
                .forEach(this::splice);
    }

    List<FileDiff> diffs() {
        List<FileDiff> diffs = new ArrayList<>();
        rewritten.forEach((file, draft) -> diffs.add(new FileDiff(file, before(file), draft.text())));
        removed.keySet().forEach(file -> diffs.add(new FileDiff(file, before(file), null)));
        diffs.sort(Comparator.comparing(FileDiff::file));
        return diffs;
    }

    Proposal proposal(String id, Instant now) throws IOException {
        if (rewritten.isEmpty() && removed.isEmpty()) {
            throw new GhostlightException(Message.of("writeback.nothingToApply"));
        }
        List<FileWrite> writes = new ArrayList<>();
        List<FileChange> records = new ArrayList<>();
        for (FileDiff diff : diffs()) {
            String file = diff.file();
            Draft draft = rewritten.get(file);
            byte[] after = draft == null
                    ? null
                    : files.file(file).orElse(Staging.NEW_FILE).encode(draft.text(), file);
            writes.add(Staging.write(files, file, after, null));

            records.add(draft == null ? removalOf(file) : draft.record(file, original(file)));
        }
        return new Proposal(writes, new Entry(id, now, null, changes(), List.of(), records, List.of()));
    }

    /** Two names for one file can ask for the same splice, which then serves both memories. */
    private void splice(String file, List<Plan.Splice> splices) {
        Map<Splice, List<String>> distinct = new LinkedHashMap<>();
        for (Plan.Splice splice : splices) {
            distinct.computeIfAbsent(new Splice(splice.span(), splice.replacement()), same -> new ArrayList<>())
                    .add(splice.memoryId());
        }
        List<Draft.Pending> pending = new ArrayList<>();
        distinct.forEach((splice, ids) -> pending.add(new Draft.Pending(ids, splice.span(), splice.replacement())));
        Draft draft = new Draft(before(file), pending);
        boolean overlap = IntStream.range(1, pending.size())
                .anyMatch(index -> draft.pending().get(index - 1).span().end()
                        > draft.pending().get(index).span().start());
        if (overlap || removed.containsKey(file)) {
            throw new GhostlightException(Message.of("writeback.overlap", file));
        }
        Draft made = draft.makeAll();
        if (!made.text().equals(draft.text())) {
            rewritten.put(file, made);
        }
    }

    private List<Change> changes() {
        List<Memory> after = new ArrayList<>();
        for (String file : edits.stream()
                .map(edit -> edit.target().place().file())
                .distinct()
                .toList()) {
            Draft draft = rewritten.get(files.name(file));
            if (!removed.containsKey(files.name(file))) {
                after.addAll(store.parse(file, draft == null ? before(file) : draft.text()));
            }
        }
        Census census = new Census(after);
        return edits.stream().map(edit -> change(edit, census)).toList();
    }

    private static Change change(Edit edit, Census after) {
        Optional<Memory> result = Optional.ofNullable(edit.newText())
                .flatMap(text -> after.rewritten(edit.target(), text).or(() -> after.escaped(edit.target(), text)));
        return Change.of(
                edit,
                result.map(Memory::text).orElse(edit.newText()),
                result.map(Memory::id).orElse(null),
                after.copiesOf(edit.target()));
    }

    private FileChange removalOf(String file) throws IOException {
        Hunk whole = new Hunk(removed.getOrDefault(file, List.of()), before(file), 0, 0, 0);
        return new FileChange(file, original(file), true, "", List.of(whole));
    }

    private FileChange.@Nullable Original original(String file) throws IOException {
        if (files.bytes(file).isEmpty()) {
            return null;
        }
        TextFile text = files.file(file).orElseThrow();
        Disk.Stat stat = files.sidecar().disk().stat(files.path(file)).orElseThrow(() -> new NoSuchFileException(file));
        return new FileChange.Original(
                Fingerprint.of(files.bytes(file).orElseThrow()),
                text.charset().name(),
                text.bom(),
                stat.modified(),
                stat.permissions());
    }

    private String before(String file) {
        return files.text(file).orElse("");
    }
}
