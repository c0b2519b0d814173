package ghostlight.writeback.history;

import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.model.Transaction;
import ghostlight.writeback.disk.JsonFiles;
import ghostlight.writeback.disk.Sidecar;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A store's applies and undos, oldest first.
 *
 * @param damaged the files that could not be read as entries
 */
public record History(List<Entry> entries, List<Path> damaged) {
    public static final History EMPTY = new History(List.of(), List.of());

    private static final String EXTENSION = ".json";
    private static final Pattern NAME = Pattern.compile("\\d{1,9}\\.json");

    /**
     * Reads every entry.
     *
     * @throws GhostlightException if a newer Ghostlight wrote any of it
     */
    public static History read(Sidecar sidecar) throws IOException {
        List<Entry> entries = new ArrayList<>();
        List<Path> damaged = new ArrayList<>();
        for (String name : sidecar.disk().list(sidecar.history())) {
            Path file = sidecar.history().resolve(name);
            Optional<byte[]> bytes =
                    NAME.matcher(name).matches() ? sidecar.disk().read(file) : Optional.empty();
            if (bytes.isPresent()) {
                JsonFiles.read(bytes.get(), Entry.class, file)
                        .filter(entry -> name.equals(entry.id() + EXTENSION))
                        .ifPresentOrElse(entries::add, () -> damaged.add(file));
            }
        }
        return new History(entries, damaged);
    }

    public List<Message> warnings() {
        return damaged.stream()
                .map(file -> Message.of("writeback.damagedHistory", file.toString()))
                .toList();
    }

    public static Path fileOf(Sidecar sidecar, Entry entry) {
        return sidecar.history().resolve(entry.id() + EXTENSION);
    }

    /** An id that sorts after all of the history's and all of {@code inUse}. */
    public String nextId(List<String> inUse) {
        Stream<String> unreadable =
                damaged.stream().map(file -> file.getFileName().toString().replace(EXTENSION, ""));
        int last = Stream.of(entries.stream().map(Entry::id), unreadable, inUse.stream())
                .flatMap(ids -> ids)
                .mapToInt(Integer::parseInt)
                .max()
                .orElse(0);
        return String.format(Locale.ROOT, "%06d", last + 1);
    }

    public Optional<Entry> find(String id) {
        return entries.stream().filter(entry -> entry.id().equals(id)).findFirst();
    }

    /** The changes of an apply that have not been taken back. */
    public List<Change> standing(Entry apply) {
        Set<String> undone = undone(apply);
        return apply.changes().stream()
                .filter(change -> !undone.contains(change.memoryId()))
                .toList();
    }

    /** The latest record of where an apply's hunks are, for each of its files. */
    public Collection<FileChange> files(Entry apply) {
        Map<String, FileChange> files = new LinkedHashMap<>();
        Stream.concat(Stream.of(apply), undosOf(apply))
                .flatMap(entry -> entry.files().stream())
                .forEach(change -> files.put(change.file(), change));
        return files.values();
    }

    /** Newest first. One whose memories have all been purged is left out. */
    public List<Transaction> transactions() {
        List<Transaction> all = entries.stream()
                .map(this::transaction)
                .filter(transaction -> !transaction.edits().isEmpty())
                .collect(Collectors.toCollection(ArrayList::new));
        Collections.reverse(all);
        return all;
    }

    public Transaction transaction(Entry entry) {
        return new Transaction(
                entry.id(),
                entry.time(),
                changes(entry).stream().map(Change::toEdit).toList(),
                entry.undoes(),
                undone(entry));
    }

    /** What an apply changed, or what an undo took back. */
    public List<Change> changes(Entry entry) {
        String undoes = entry.undoes();
        if (undoes == null) {
            return entry.changes();
        }
        Set<String> restored = Set.copyOf(entry.restored());
        return find(undoes).stream()
                .flatMap(apply -> apply.changes().stream())
                .filter(change -> restored.contains(change.memoryId()))
                .toList();
    }

    private Set<String> undone(Entry apply) {
        return undosOf(apply).flatMap(undo -> undo.restored().stream()).collect(Collectors.toSet());
    }

    private Stream<Entry> undosOf(Entry apply) {
        return entries.stream().filter(entry -> apply.id().equals(entry.undoes()));
    }
}
