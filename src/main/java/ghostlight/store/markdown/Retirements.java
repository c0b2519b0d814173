package ghostlight.store.markdown;

import ghostlight.model.Form;
import ghostlight.model.Span;
import ghostlight.store.Plan;
import ghostlight.store.Splices;
import ghostlight.text.Lines;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Takes memories out of a file by whole lines, and leaves what is around them as it was meant. */
final class Retirements {
    private static final Pattern BLANK = Pattern.compile("[>\\s]*+");
    private static final Pattern HEADING = Pattern.compile("[>\\s]*+#{1,6}\\s");
    private static final Pattern STARTS_BLOCK =
            Pattern.compile("[>\\s]*+(?:#{1,6}\\s|[-*+]\\s++\\S|1[.)]\\s|```|<!--)");
    private static final Pattern LATER_NUMBER = Pattern.compile("[>\\s]*+(?!1[.)])\\d{1,9}[.)]\\s");

    private final MarkdownFile file;
    private final Lines lines;
    /** The lines that go, each with the id of the edit that takes it. */
    private final NavigableMap<Integer, String> gone = new TreeMap<>();

    private final Set<Integer> rowsAndFields = new HashSet<>();
    /** Lines that leave an empty one behind, so that their neighbours do not run together. */
    private final Set<Integer> emptied = new HashSet<>();

    private Retirements(MarkdownFile file) {
        this.file = file;
        this.lines = file.lines();
    }

    /** @param retired the id of each edit's target, by the position of its entry */
    static List<Plan.Splice> of(MarkdownFile file, Map<Integer, String> retired) {
        Retirements retirements = new Retirements(file);
        retired.forEach((position, id) -> retirements.take(file.entries().get(position), id));
        retirements.tidyGaps();
        List<Plan.Splice> splices = new ArrayList<>(Splices.keepingEnding(file.lines(), retirements.deletions()));
        retired.forEach((position, id) ->
                splices.addAll(retirements.outdent(file.entries().get(position).block(), id)));
        return splices;
    }

    private void take(Entry entry, String id) {
        int last = lines.number(entry.block().source().end());
        for (int line = lines.number(entry.start()); line <= last; line++) {
            gone.put(line, id);
            if (entry.block().form() == Form.TABLE_ROW || entry.block().form() == Form.FIELD) {
                rowsAndFields.add(line);
            }
        }
    }

    private void tidyGaps() {
        Integer first = gone.ceilingKey(1);
        while (first != null) {
            int last = first;
            for (int next = first + 1; gone.containsKey(next) || isBlank(next); next++) {
                last = gone.containsKey(next) ? next : last;
            }
            first = gone.higherKey(tidyGap(first, last));
        }
    }

    /** Returns the last line that goes with the gap. */
    private int tidyGap(int first, int last) {
        String id = Objects.requireNonNull(gone.get(first));
        IntStream.range(first, last).forEach(line -> gone.putIfAbsent(line, id));
        boolean blankAbove = isBlank(first - 1);
        boolean blankBelow = isBlank(last + 1);
        boolean atEnd = lines.start(last + 1) == lines.text().length();
        if (first == 1 || (blankAbove && blankBelow && lines.line(last + 1).contains(">"))) {
            int end = last;
            while (isBlank(end + 1)) {
                gone.put(++end, Objects.requireNonNull(gone.get(last)));
            }
            return end;
        }
        if (blankAbove && (blankBelow || atEnd)) {
            for (int line = first - 1; isBlank(line); line--) {
                gone.put(line, id);
            }
        } else if (!blankAbove
                && !atEnd
                && (!blankBelow || lines.line(last + 1).contains(">"))
                && wouldRunTogether(first, last)) {
            emptied.add(last);
        }
        return last;
    }

    private boolean wouldRunTogether(int first, int last) {
        String below = lines.line(last + 1);
        boolean listGoesOn = LATER_NUMBER.matcher(lines.line(first)).lookingAt()
                && LATER_NUMBER.matcher(below).lookingAt();
        boolean tableGoesOn = rowsAndFields.contains(first) && rowsAndFields.contains(last);
        return !listGoesOn
                && !tableGoesOn
                && !isBlank(last + 1)
                && !HEADING.matcher(lines.line(first - 1)).lookingAt()
                && !STARTS_BLOCK.matcher(below).lookingAt();
    }

    private boolean isBlank(int line) {
        return line >= 1
                && lines.start(line) < lines.text().length()
                && BLANK.matcher(lines.line(line)).matches();
    }

    private List<Plan.Splice> deletions() {
        List<Plan.Splice> splices = new ArrayList<>();
        Integer first = gone.ceilingKey(1);
        while (first != null) {
            String id = Objects.requireNonNull(gone.get(first));
            int last = first;
            while (id.equals(gone.get(last + 1))) {
                last++;
            }
            Span span = new Span(lines.start(first), emptied.contains(last) ? lines.end(last) : lines.start(last + 1));
            splices.add(new Plan.Splice(file.name(), span, "", id));
            first = gone.higherKey(last);
        }
        return splices;
    }

    /** Sub-items move up a level; left as they are, they would pass to the item above. */
    private List<Plan.Splice> outdent(Block item, String id) {
        Span nested = item.nested();
        if (nested == null) {
            return List.of();
        }
        int from = column(item.source().start());
        int to = column(nested.start());
        List<Plan.Splice> splices = new ArrayList<>();
        for (int line = lines.number(item.source().end()) + 1; line <= lines.number(nested.end()); line++) {
            int end = Math.min(
                    to, lines.line(line).replaceFirst("(?s)[^>\\s].*", "").length());
            if (!gone.containsKey(line) && !isBlank(line) && end > from) {
                String indentation = lines.line(line).substring(from, end);
                int width = indentation.length() - indentation.stripLeading().length();
                splices.add(new Plan.Splice(
                        file.name(), new Span(lines.start(line) + from, lines.start(line) + from + width), "", id));
            }
        }
        return splices.stream().filter(splice -> splice.span().length() > 0).toList();
    }

    private int column(int offset) {
        return offset - lines.start(lines.number(offset));
    }
}
