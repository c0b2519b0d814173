package ghostlight.store.markdown;

import ghostlight.model.Form;
import ghostlight.model.Memory;
import ghostlight.model.Span;
import ghostlight.store.Plan;
import ghostlight.text.Lines;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts new memories into a file: under their own heading, and where the host will load them. */
final class Additions {
    private static final Comparator<Spot> IN_FILE_ORDER = Comparator.comparingInt(Spot::offset)
            .thenComparing(Spot::depth, Comparator.reverseOrder())
            .thenComparing(Spot::opensSections)
            .thenComparing(Spot::level, Comparator.reverseOrder());

    /** {@code draft} has the words to add; {@code id} is that of the edit on whose behalf it is added. */
    record Addition(Memory draft, String id) {}

    private final MarkdownFile file;
    private final Layout layout;
    private final Spots spots;
    private final List<Plan.Splice> splices = new ArrayList<>();

    private Additions(MarkdownFile file, Layout layout, List<Entry> staying) {
        this.file = file;
        this.layout = layout;
        this.spots = new Spots(file, staying);
    }

    /** Splices at one offset are in the order in which they are to stand. */
    static List<Plan.Splice> of(MarkdownFile file, Layout layout, List<Entry> staying, List<Addition> additions) {
        Additions plan = new Additions(file, layout, staying);
        List<Addition> ordered = additions.stream()
                .sorted(Comparator.comparingInt(
                        addition -> addition.draft().place().line()))
                .toList();
        plan.addFields(ordered);
        plan.addBlocks(ordered);
        return plan.splices;
    }

    private void addFields(List<Addition> additions) {
        Set<String> present =
                file.frontMatter().fields().stream().map(FrontMatter.Field::key).collect(Collectors.toSet());
        List<Addition> fields = additions.stream()
                .filter(addition ->
                        addition.draft().form() == Form.FIELD && !present.contains(Topics.keyOfField(addition.draft())))
                .toList();
        boolean newTopic = layout == Layout.CLAUDE_CODE
                && !layout.isIndex(file.name())
                && file.lines().text().isBlank();
        if (file.frontMatter().bodyLine() > 1) {
            fields.forEach(field -> insert(
                    file.lines().end(file.frontMatter().bodyLine() - 2), "\n" + spell(field.draft()), field.id()));
        } else if (newTopic || !fields.isEmpty()) {
            List<String> expected = newTopic
                    ? Topics.missingFields(
                            file.name(), additions.stream().map(Addition::draft).toList())
                    : List.of();
            String lines = Stream.concat(fields.stream().map(field -> spell(field.draft())), expected.stream())
                    .collect(Collectors.joining("\n"));
            insert(
                    0,
                    "---\n" + lines + "\n---\n\n",
                    (fields.isEmpty() ? additions : fields).get(0).id());
        }
    }

    private static String spell(Memory field) {
        return Topics.keyOfField(field) + ": " + YamlScalar.write(Lines.oneLine(field.text()), "");
    }

    private void addBlocks(List<Addition> additions) {
        Optional<String> name = file.frontMatter()
                .name()
                .or(() -> additions.stream()
                        .map(Addition::draft)
                        .filter(draft -> draft.form() == Form.FIELD
                                && draft.context().trail().size() > 1)
                        .map(draft -> draft.context().trail().get(0))
                        .findFirst());
        Map<Spot, List<Addition>> bySpot = new TreeMap<>(IN_FILE_ORDER);
        for (Addition addition : additions) {
            Memory draft = addition.draft();
            List<String> trail = spots.trailOf(draft, name);
            if (draft.form() != Form.FIELD && !spots.holds(draft.text(), trail)) {
                bySpot.computeIfAbsent(choose(draft, trail), spot -> new ArrayList<>())
                        .add(addition);
            }
        }
        Map<Integer, NewLines> lastAt = new HashMap<>();
        Map<Integer, String> lastIdAt = new TreeMap<>();
        bySpot.forEach((spot, own) -> {
            NewLines before = lastAt.get(spot.offset());
            NewLines lines = new NewLines(spot, before == null ? spot.above() : before.last());
            lastAt.put(spot.offset(), lines);
            for (Addition addition : own) {
                Memory draft = addition.draft();
                insert(
                        spot.offset(),
                        lines.add(
                                draft.form(),
                                draft.text(),
                                spots.trailOf(draft, name),
                                HostStyle.of(file.lines().text(), draft)),
                        addition.id());
                lastIdAt.put(spot.offset(), addition.id());
            }
        });
        lastIdAt.forEach((offset, id) -> insert(
                offset,
                gapBelow(offset, Objects.requireNonNull(lastAt.get(offset)).last()),
                id));
    }

    private Spot choose(Memory draft, List<String> trail) {
        List<Spot> candidates = spots.candidates(draft.form(), trail);
        LoadLimit limit = new LoadLimits(layout).of(file.name());
        String line = "\n" + draft.text();
        return candidates.stream()
                .filter(spot -> {
                    Span cut = limit.cut(new Lines(new Span(spot.offset(), spot.offset())
                            .replaceIn(file.lines().text(), line)));
                    return cut.length() == 0
                            || !cut.overlaps(new Span(spot.offset() + 1, spot.offset() + line.length()));
                })
                .findFirst()
                .orElse(candidates.get(0));
    }

    /** What keeps the new lines apart from the next one. At the top of the file they have no line end yet. */
    private String gapBelow(int offset, @Nullable Form last) {
        String next = file.lines().line(offset == 0 ? 1 : file.lines().number(offset) + 1);
        boolean goesOn = last == Form.TABLE_ROW
                || (last == Form.ITEM && next.stripLeading().matches("(?s)[-*+] .*"));
        return (offset == 0 ? "\n" : "") + (next.isBlank() || goesOn ? "" : "\n");
    }

    private void insert(int offset, String text, String id) {
        int last = splices.size() - 1;
        while (last >= 0 && splices.get(last).span().start() != offset) {
            last--;
        }
        if (last >= 0 && splices.get(last).memoryId().equals(id)) {
            splices.set(
                    last,
                    new Plan.Splice(
                            file.name(),
                            new Span(offset, offset),
                            splices.get(last).replacement() + text,
                            id));
        } else {
            splices.add(new Plan.Splice(file.name(), new Span(offset, offset), text, id));
        }
    }
}
