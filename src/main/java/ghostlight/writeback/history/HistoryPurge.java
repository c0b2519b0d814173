package ghostlight.writeback.history;

import ghostlight.model.GhostlightException;
import ghostlight.model.Keys;
import ghostlight.model.Message;
import ghostlight.model.Place;
import ghostlight.writeback.disk.JsonFiles;
import ghostlight.writeback.disk.Sidecar;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Takes a memory's text out of every entry of the history. */
public final class HistoryPurge {
    private static final String GAP = "…";
    private static final Pattern ESCAPE = Pattern.compile("\\\\(u\\p{XDigit}{4}|[\"\\\\/bfnrt])");

    private final History history;
    private final Set<String> texts = new HashSet<>();
    private final Set<String> foldedTexts = new HashSet<>();
    /** A hash can confirm a guess, so those of the memory's lines go too. */
    private final Set<Integer> hashes = new HashSet<>();

    /**
     * Finds the memory, and its copies.
     *
     * @throws GhostlightException if the history has no such memory
     */
    public HistoryPurge(History history, String memoryId) {
        this.history = history;
        for (Entry entry : history.entries()) {
            entry.changes().stream()
                    .filter(change -> PastMemories.names(memoryId, entry, change))
                    .forEach(change -> texts.add(change.memory().text()));
        }
        if (texts.isEmpty()) {
            throw new GhostlightException(Message.of("writeback.notInHistory", memoryId));
        }
        texts.forEach(text -> foldedTexts.add(Keys.fold(text)));
        for (Entry entry : history.entries()) {
            Set<String> ids = purgedIds(entry);
            entry.files().stream()
                    .flatMap(file -> file.hunks().stream())
                    .filter(hunk -> !Collections.disjoint(hunk.memoryIds(), ids))
                    .flatMap(hunk -> hunk.removed().lines())
                    .filter(line -> texts.stream().anyMatch(line::contains))
                    .flatMapToInt(line -> Arrays.stream(new Parts(line).hashes()))
                    .filter(hash -> !Parts.isDivider(hash))
                    .forEach(hashes::add);
        }
    }

    /** Entries that name the memory are rewritten last, so that an interrupted purge can be asked for again. */
    public void run(Sidecar sidecar) throws IOException {
        for (String name : sidecar.disk().list(sidecar.history())) {
            if (name.endsWith(".json.tmp")) {
                sidecar.disk().delete(sidecar.history().resolve(name));
            }
        }
        Comparator<Entry> namingLast =
                Comparator.comparing(entry -> entry.changes().stream().anyMatch(this::purged));
        for (Entry entry : history.entries().stream().sorted(namingLast).toList()) {
            Entry clean = clean(entry);
            if (!clean.equals(entry)) {
                sidecar.publish(History.fileOf(sidecar, entry), JsonFiles.write(clean));
            }
        }
    }

    public boolean quotedIn(String text) {
        return texts.stream().anyMatch(text::contains);
    }

    /** Other memories of the history that quote the purged one. They are a person's to purge. */
    public List<Place> quotes() {
        return history.entries().stream()
                .flatMap(entry -> entry.changes().stream())
                .filter(change -> !purged(change) && quotedIn(change.memory().text()))
                .map(change -> change.memory().toMemory().place())
                .toList();
    }

    private boolean purged(Change change) {
        return texts.contains(change.memory().text());
    }

    private Set<String> purgedIds(Entry entry) {
        return history
                .changes(
                        entry.undoes() == null
                                ? entry
                                : history.find(entry.undoes()).orElse(entry))
                .stream()
                .filter(this::purged)
                .map(Change::memoryId)
                .collect(Collectors.toSet());
    }

    private Entry clean(Entry entry) {
        Set<String> ids = purgedIds(entry);
        return new Entry(
                entry.id(),
                entry.time(),
                entry.undoes(),
                entry.changes().stream()
                        .filter(change -> !purged(change))
                        .map(this::clean)
                        .toList(),
                entry.restored().stream().filter(id -> !ids.contains(id)).toList(),
                entry.files().stream().map(file -> clean(file, ids)).toList(),
                entry.rows().stream()
                        .filter(edit -> !ids.contains(edit.memoryId()) && !quotedIn(edit))
                        .toList());
    }

    /** Several memories can share a row, and a row may hold the text inside JSON. */
    private boolean quotedIn(RowEdit edit) {
        return edit.changes().stream()
                .flatMap(change -> Stream.of(change.before(), change.after()))
                .filter(Objects::nonNull)
                .flatMap(row -> row.values().values().stream())
                .anyMatch(value -> quotedIn(value) || quotedIn(unescaped(value)));
    }

    private static String unescaped(String json) {
        return ESCAPE.matcher(json).replaceAll(escape -> {
            String code = escape.group(1);
            char meant = code.length() > 1
                    ? (char) Integer.parseInt(code.substring(1), 16)
                    : "\"\\/\b\f\n\r\t".charAt("\"\\/bfnrt".indexOf(code));
            return Matcher.quoteReplacement(String.valueOf(meant));
        });
    }

    /** The text may be another memory's heading, or what another was rewritten to. */
    private Change clean(Change change) {
        List<String> trail = change.memory().trail().stream()
                .map(step -> foldedTexts.contains(Keys.fold(step)) ? GAP : step)
                .toList();
        String newText = change.newText();
        boolean quotes = newText != null && quotedIn(newText);
        return new Change(
                change.action(),
                change.memory().withTrail(trail),
                quotes ? GAP : newText,
                quotes ? null : change.newValue(),
                change.asOf(),
                change.replacedBy(),
                change.newId(),
                change.copiesLeft());
    }

    private FileChange clean(FileChange file, Set<String> ids) {
        int[] parts = Arrays.stream(Parts.decode(file.parts()))
                .map(hash -> hashes.contains(hash) ? 0 : hash)
                .toArray();
        List<Hunk> hunks = file.hunks().stream()
                .filter(hunk -> Collections.disjoint(hunk.memoryIds(), ids))
                .toList();
        return new FileChange(file.file(), file.original(), file.removed(), Parts.encode(parts), hunks);
    }
}
