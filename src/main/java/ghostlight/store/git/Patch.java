package ghostlight.store.git;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * One commit's changes.
 *
 * @param gains for each file, how many more of each line it has afterwards, by the line's {@link LineHistory#essence essence}
 * @param rewrites the lines that gave way to one that begins alike
 */
record Patch(Map<String, Map<String, Integer>> gains, Set<String> created, List<Rewrite> rewrites) {
    record Rewrite(String file, String before, String after) {}

    private static final int SHARED_START = 4;

    static Patch of(List<String> lines) {
        Patch patch = new Patch(new HashMap<>(), new HashSet<>(), new ArrayList<>());
        String file = "";
        String previous = "";
        Deque<String> removed = new ArrayDeque<>();
        for (String line : lines) {
            boolean added = line.startsWith(">");
            if (added || line.startsWith("<")) {
                String text = line.substring(1);
                patch.gains()
                        .computeIfAbsent(file, name -> new HashMap<>())
                        .merge(LineHistory.essence(text), added ? 1 : -1, Integer::sum);
                if (!added) {
                    removed.add(text);
                } else if (!removed.isEmpty()) {
                    patch.pair(file, removed.remove(), text);
                }
            } else if (line.startsWith("@@")) {
                removed.clear();
            } else if (line.startsWith("+++ ")) {
                file = line.substring("+++ ".length()).strip();
                if (previous.equals("--- /dev/null")) {
                    patch.created().add(file);
                }
            }
            previous = line;
        }
        return patch;
    }

    private void pair(String file, String before, String after) {
        String old = LineHistory.essence(before);
        String now = LineHistory.essence(after);
        int shared = Arrays.mismatch(old.toCharArray(), now.toCharArray());
        // A line that only grew, or shrank, holds no other value.
        if (shared >= Math.max(SHARED_START, old.length() / 3) && shared < Math.min(old.length(), now.length())) {
            rewrites.add(new Rewrite(file, before, after));
        }
    }
}
