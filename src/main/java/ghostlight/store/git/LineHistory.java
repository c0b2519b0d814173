package ghostlight.store.git;

import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** When each line of some files was last written anew. A line that only moved, or changed its markup, keeps its time. */
final class LineHistory {
    static final LineHistory NONE = new LineHistory();

    private static final int MAX_COMMITS = 1_000;
    private static final int BULK_FILES = 4;
    private static final int BULK_LINES = 60;
    private static final Pattern LIST_NUMBER = Pattern.compile("^\\W{0,20}+\\d{1,3}[.)]\\s");
    private static final String STATUS_MARKS = "✅❌⏳";

    /** Empty for a line that came in bulk, and so may be far older than its commit. */
    private final Map<String, Map<String, Optional<Instant>>> times = new HashMap<>();

    private final List<Change> changes = new ArrayList<>();

    /** {@code ours} if Ghostlight made the commit. */
    record Change(Patch.Rewrite rewrite, Instant time, boolean ours) {}

    private LineHistory() {}

    static LineHistory of(Path folder, List<String> files) {
        List<String> arguments = new ArrayList<>(List.of(
                "log",
                "--max-count=" + MAX_COMMITS,
                "--format=%x00%at %P;%an",
                "--patch",
                "--root",
                "--unified=0",
                "--relative",
                "--no-prefix",
                "--no-color",
                "--no-renames",
                "--no-ext-diff",
                "--no-textconv",
                "--no-show-signature",
                "--no-notes",
                "--output-indicator-new=>",
                "--output-indicator-old=<",
                "HEAD",
                "--"));
        arguments.addAll(files);
        LineHistory history = new LineHistory();
        GitCommand.run(folder, arguments)
                .ifPresent(log -> Pattern.compile("\0").splitAsStream(log).forEach(history::addCommit));
        return history;
    }

    /** What is left of a line without its spacing, case, punctuation, markup and list number. */
    static String essence(String line) {
        int comment = line.indexOf("<!--");
        String words = LIST_NUMBER
                .matcher(comment < 0 ? line : line.substring(0, comment))
                .replaceFirst("");
        StringBuilder essence = new StringBuilder();
        words.codePoints()
                .filter(c -> Character.isLetterOrDigit(c) || STATUS_MARKS.indexOf(c) >= 0)
                .map(Character::toLowerCase)
                .forEach(essence::appendCodePoint);
        return essence.toString();
    }

    /** Newest first. */
    List<Change> changes() {
        return changes;
    }

    Optional<Instant> timeOf(String file, String essence) {
        return times.getOrDefault(file, Map.of()).getOrDefault(essence, Optional.empty());
    }

    /** Commits come newest first. */
    private void addCommit(String commit) {
        List<String> lines = commit.lines().toList();
        Matcher header = Pattern.compile("(\\d{1,11}) ([^;]*);(.*)").matcher(lines.isEmpty() ? "" : lines.get(0));
        if (!header.matches()) {
            return;
        }
        Instant time = Instant.ofEpochSecond(Long.parseLong(header.group(1)));
        Patch patch = Patch.of(lines);
        patch.rewrites()
                .forEach(rewrite ->
                        changes.add(new Change(rewrite, time, header.group(3).equals(GitCommand.AUTHOR))));
        boolean bulkCommit = header.group(2).isBlank() || patch.created().size() >= BULK_FILES;
        patch.gains().forEach((file, gains) -> {
            boolean bulk = patch.created().contains(file) && (bulkCommit || gains.size() > BULK_LINES);
            Map<String, Optional<Instant>> known = times.computeIfAbsent(file, name -> new HashMap<>());
            gains.forEach((line, gain) -> {
                if (gain > 0) {
                    known.putIfAbsent(line, bulk ? Optional.empty() : Optional.of(time));
                }
            });
        });
    }
}
