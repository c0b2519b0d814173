package ghostlight.writeback;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Merges rewordings of one text, if they touch different words. */
final class WordMerge {
    private static final String LETTERS = "[\\p{L}\\p{N}\\p{M}&&[^\\p{IsHan}]]++";
    private static final String MARKS = "[_.:/@'’+\\-]++";
    /** A word keeps the marks inside it, as in 10.0.0.1 or 09:30. Chinese has no spaces, so each character counts. */
    private static final Pattern TOKEN =
            Pattern.compile(LETTERS + "(?:" + MARKS + LETTERS + ")*+|" + MARKS + "|\\s++|(?s:.)");

    /** Replaces the tokens from {@code start} up to {@code end}. */
    private record Patch(int start, int end, List<String> tokens) {}

    private WordMerge() {}

    static Optional<String> merge(String original, Collection<String> rewordings) {
        List<String> base = tokens(original);
        List<Patch> all = new ArrayList<>();
        for (String rewording : rewordings) {
            List<Patch> own = DiffUtils.diff(base, tokens(rewording)).getDeltas().stream()
                    .map(WordMerge::patch)
                    .filter(patch -> !all.contains(patch))
                    .toList();
            if (own.stream().anyMatch(patch -> all.stream().anyMatch(other -> touch(patch, other, base)))) {
                return Optional.empty();
            }
            all.addAll(own);
        }
        all.sort(Comparator.comparingInt(Patch::start));
        List<String> merged = new ArrayList<>();
        int next = 0;
        for (Patch patch : all) {
            merged.addAll(base.subList(next, patch.start()));
            merged.addAll(patch.tokens());
            next = patch.end();
        }
        merged.addAll(base.subList(next, base.size()));
        return Optional.of(String.join("", merged));
    }

    /** Changes with a single Chinese character between them may well be in one word, such as a name. */
    private static boolean touch(Patch one, Patch other, List<String> base) {
        int from = Math.min(one.end(), other.end());
        int gap = Math.max(one.start(), other.start()) - from;
        if (gap < 0 || gap > 1) {
            return gap < 0;
        }
        if (gap == 1) {
            return chinese(base.get(from));
        }
        boolean insertion = one.start() == one.end() || other.start() == other.end();
        return insertion || (chinese(base.get(from - 1)) && chinese(base.get(from)));
    }

    private static boolean chinese(String token) {
        return Character.isIdeographic(token.codePointAt(0));
    }

    private static Patch patch(AbstractDelta<String> delta) {
        int start = delta.getSource().getPosition();
        return new Patch(
                start, start + delta.getSource().size(), delta.getTarget().getLines());
    }

    private static List<String> tokens(String text) {
        return TOKEN.matcher(text).results().map(match -> match.group()).toList();
    }
}
