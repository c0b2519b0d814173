package ghostlight.ui.diff;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.Chunk;
import ghostlight.model.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The words in which two texts differ. Chinese has no spaces, so there each character counts as a word.
 *
 * @param removed places in the old text
 * @param added places in the new text
 */
public record WordDiff(List<Span> removed, List<Span> added) {
    // Comparing takes time in the square of the words; past this, all that lies between the equal ends is marked.
    private static final int MOST_WORDS = 3000;
    private static final Pattern WORD = Pattern.compile(
            "\\p{IsHan}|(?:[\\p{L}\\p{M}\\p{N}&&[^\\p{IsHan}]]|(?<=\\d)[.,:](?=\\d))++|\\s++|.", Pattern.DOTALL);

    public static WordDiff between(String before, String after) {
        Words old = new Words(before);
        Words fresh = new Words(after);
        List<Span> removed = new ArrayList<>();
        List<Span> added = new ArrayList<>();
        if (old.list.size() + fresh.list.size() > MOST_WORDS) {
            int head = sharedHead(old.list, fresh.list);
            int tail = sharedTail(old.list, fresh.list, head);
            old.mark(removed, head, old.list.size() - tail);
            fresh.mark(added, head, fresh.list.size() - tail);
        } else {
            for (AbstractDelta<String> delta :
                    DiffUtils.diff(old.list, fresh.list).getDeltas()) {
                old.mark(removed, delta.getSource());
                fresh.mark(added, delta.getTarget());
            }
        }
        return new WordDiff(List.copyOf(removed), List.copyOf(added));
    }

    private static int sharedHead(List<String> one, List<String> other) {
        int count = 0;
        while (count < Math.min(one.size(), other.size()) && one.get(count).equals(other.get(count))) {
            count++;
        }
        return count;
    }

    private static int sharedTail(List<String> one, List<String> other, int head) {
        int count = 0;
        while (head + count < Math.min(one.size(), other.size())
                && one.get(one.size() - 1 - count).equals(other.get(other.size() - 1 - count))) {
            count++;
        }
        return count;
    }

    private static final class Words {
        private final List<String> list = new ArrayList<>();
        private final List<Integer> starts = new ArrayList<>();

        Words(String text) {
            WORD.matcher(text).results().forEach(word -> {
                list.add(word.group());
                starts.add(word.start());
            });
            starts.add(text.length());
        }

        void mark(List<Span> marks, Chunk<String> chunk) {
            mark(marks, chunk.getPosition(), chunk.getPosition() + chunk.size());
        }

        // One shared space or character between two changes is a coincidence, and reads better as part of them.
        void mark(List<Span> marks, int from, int to) {
            if (from == to) {
                return;
            }
            int start = starts.get(from);
            if (!marks.isEmpty() && start - marks.get(marks.size() - 1).end() <= 1) {
                start = marks.remove(marks.size() - 1).start();
            }
            marks.add(new Span(start, starts.get(to)));
        }
    }
}
