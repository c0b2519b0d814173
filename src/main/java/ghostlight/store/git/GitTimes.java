package ghostlight.store.git;

import ghostlight.model.Dated;
import ghostlight.model.Form;
import ghostlight.model.Memory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Dates the undated lines of standing files by git history. Without git, or without a history, nothing changes. */
public final class GitTimes {
    private static final int MAX_FILES = 200;

    private final Path root;
    /** The commit and the files that {@link #history} was read for. */
    private List<String> readFor = List.of();

    private LineHistory history = LineHistory.NONE;

    public GitTimes(Path root) {
        this.root = root;
    }

    public List<Memory> date(List<Memory> memories) {
        if (memories.stream().noneMatch(GitTimes::needsDate) || !isInWorkTree()) {
            return memories;
        }
        LineHistory lines = historyOf(memories);
        Map<List<String>, Long> copies = memories.stream()
                .filter(memory -> memory.standing().readAsCurrent())
                .collect(Collectors.groupingBy(GitTimes::key, Collectors.counting()));
        // Of two lines that read alike, the history cannot tell which came when.
        return memories.stream()
                .map(memory ->
                        needsDate(memory) && copies.getOrDefault(key(memory), 0L) == 1 ? dated(memory, lines) : memory)
                .toList();
    }

    /** What the undated standing memories said before commits rewrote them, as retired memories. */
    public List<Memory> earlierVersions(List<Memory> memories) {
        return EarlierVersions.of(memories, historyOf(memories));
    }

    /** Whether the last commit has that file with other lines than these. */
    public boolean differsFromCommit(String file, String text) {
        return GitCommand.run(root, List.of("cat-file", "blob", "HEAD:./" + file))
                .filter(committed ->
                        !committed.lines().toList().equals(text.lines().toList()))
                .isPresent();
    }

    private static boolean needsDate(Memory memory) {
        return memory.time() == null && memory.standing().readAsCurrent();
    }

    private static List<String> key(Memory memory) {
        return List.of(memory.place().file(), LineHistory.essence(memory.text()));
    }

    /** A memory of several lines is dated only if they were all written together. */
    private static Memory dated(Memory memory, LineHistory history) {
        List<String> trail = memory.context().trail();
        String written = memory.form() == Form.FIELD ? trail.get(trail.size() - 1) + memory.text() : memory.text();
        List<Optional<Instant>> times = written.lines()
                .map(LineHistory::essence)
                .filter(line -> !line.isEmpty())
                .map(line -> history.timeOf(memory.place().file(), line))
                .distinct()
                .toList();
        return times.size() == 1
                ? times.get(0)
                        .map(time -> memory.withTime(new Dated(time, Dated.Basis.GIT)))
                        .orElse(memory)
                : memory;
    }

    private boolean isInWorkTree() {
        return Stream.iterate(root, Objects::nonNull, Path::getParent)
                .anyMatch(folder -> Files.exists(folder.resolve(".git")));
    }

    private synchronized LineHistory historyOf(List<Memory> memories) {
        List<String> files = memories.stream()
                .filter(GitTimes::needsDate)
                .map(memory -> memory.place().file())
                .distinct()
                .limit(MAX_FILES)
                .toList();
        Optional<String> head = GitCommand.run(root, List.of("rev-parse", "--verify", "HEAD"));
        List<String> wanted = Stream.concat(head.stream(), files.stream()).toList();
        if (!wanted.equals(readFor)) {
            history = head.isPresent() && !files.isEmpty() ? LineHistory.of(root, files) : LineHistory.NONE;
            readFor = wanted;
        }
        return history;
    }
}
