package ghostlight.store.markdown;

import ghostlight.model.Form;
import ghostlight.model.Memory;
import ghostlight.text.Lines;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds where in a file a new memory belongs, among the entries that stay. */
final class Spots {
    private static final Pattern PROMOTED = Pattern.compile("Promoted From Short-Term Memory|Consolidated Memory \\(");
    private static final int ROOT = -1;

    private final MarkdownFile file;
    private final List<Entry> entries;
    private final Map<List<String>, Integer> byPath = new HashMap<>();

    Spots(MarkdownFile file, List<Entry> staying) {
        this.file = file;
        this.entries = staying.stream()
                .filter(entry -> entry.memory().form() != Form.FIELD)
                .toList();
        for (int i = 0; i < entries.size(); i++) {
            byPath.putIfAbsent(path(i), i);
        }
    }

    /** Without the steps that are no heading of the file's body, and the sections that a foreign line would keep the host from pruning. */
    List<String> trailOf(Memory draft, Optional<String> name) {
        List<String> trail = draft.context().trail();
        boolean named = !trail.isEmpty() && name.filter(trail.get(0)::equals).isPresent();
        return trail.stream()
                .skip(named ? 1 : 0)
                .filter(step -> !PROMOTED.matcher(step).lookingAt())
                .toList();
    }

    boolean holds(String text, List<String> trail) {
        return entries.stream()
                .map(Entry::memory)
                .anyMatch(memory -> memory.text().equals(text)
                        && trailOf(memory, file.frontMatter().name()).equals(trail));
    }

    /** The best spot first, then ones nearer the top, for a file that is not loaded whole. */
    List<Spot> candidates(Form form, List<String> trail) {
        int depth = trail.size();
        while (depth > 0 && !byPath.containsKey(trail.subList(0, depth))) {
            depth--;
        }
        boolean titled = !entries.isEmpty() && isTitle(entries.get(0));
        int title = titled ? 0 : ROOT;
        int underTitle = titled && !trail.isEmpty() && path(0).equals(trail.subList(0, 1)) ? 1 : 0;
        int anchor = depth > 0 ? byPath.getOrDefault(trail.subList(0, depth), title) : title;
        boolean section = depth < trail.size() || form == Form.HEADING;
        return List.of(
                spot(anchor, section ? last(anchor, entry -> false) : lastOwn(anchor, form), depth, section),
                spot(title, last(title, entry -> entry.memory().form() == Form.HEADING), underTitle, true),
                spot(title, title, trail.size(), false));
    }

    private int lastOwn(int anchor, Form form) {
        // What follows a label stands under it, so a new line goes before the first one.
        int last = last(
                anchor, entry -> entry.memory().form() == Form.HEADING || (form != Form.TABLE_ROW && isLabel(entry)));
        return IntStream.rangeClosed(anchor + 1, last)
                .filter(i -> form == Form.TABLE_ROW && entries.get(i).memory().form() == form)
                .max()
                .orElse(last);
    }

    /** The last entry under the anchor that comes before any that {@code ends} the search. */
    private int last(int anchor, Predicate<Entry> ends) {
        int depth = anchor == ROOT
                ? -1
                : entries.get(anchor).memory().context().trail().size();
        int last = anchor;
        while (last + 1 < entries.size()
                && entries.get(last + 1).memory().context().trail().size() > depth
                && !ends.test(entries.get(last + 1))) {
            last++;
        }
        return last;
    }

    private Spot spot(int anchor, int after, int depth, boolean section) {
        Lines lines = file.lines();
        if (after == ROOT) {
            int bodyLine = file.frontMatter().bodyLine();
            return new Spot(
                    bodyLine == 1 ? 0 : lines.end(bodyLine - 1),
                    bodyLine == 1 ? null : Form.FIELD,
                    depth,
                    0,
                    "",
                    section);
        }
        Entry last = entries.get(after);
        Block block = anchor == ROOT ? null : entries.get(anchor).block();
        boolean underHeading = block == null || block.form() == Form.HEADING;
        String margin = block != null && block.form() == Form.ITEM
                ? Wording.margin(lines, block.content().start())
                : "";
        int level = block == null ? 1 : level(block);
        return new Spot(
                lines.end(lines.number(last.block().source().end())),
                last.block().form(),
                depth,
                level,
                margin,
                section && underHeading);
    }

    private boolean isTitle(Entry entry) {
        return entry.memory().form() == Form.HEADING
                && level(entry.block()) == 1
                && !PROMOTED.matcher(entry.memory().text()).lookingAt();
    }

    private int level(Block heading) {
        return (int) Math.max(
                1,
                heading.source()
                        .of(file.lines().text())
                        .chars()
                        .takeWhile(c -> c == '#')
                        .count());
    }

    private static boolean isLabel(Entry entry) {
        return entry.memory().form() == Form.PARAGRAPH
                && Markup.isLabel(Markup.lastLine(entry.memory().text()));
    }

    private List<String> path(int index) {
        Memory memory = entries.get(index).memory();
        List<String> trail = memory.context().trail();
        Stream<String> above = trail.stream().skip(file.frontMatter().name().isPresent() ? 1 : 0);
        return Stream.concat(above, Stream.of(Markup.label(memory.text(), memory.form())))
                .toList();
    }
}
