package ghostlight.store.markdown;

import ghostlight.model.Edit;
import ghostlight.model.Form;
import ghostlight.model.GhostlightException;
import ghostlight.model.Memory;
import ghostlight.model.Span;
import ghostlight.store.Plan;
import ghostlight.store.Splices;
import ghostlight.store.Targets;
import ghostlight.store.Twins;
import ghostlight.text.FullDates;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The edits to one file, matched to its present entries. */
final class FileEdits {
    private static final Set<String> CHANGE_STAMPS = Set.of("modified", "updated", "last_updated");

    private final MarkdownFile file;
    private final Map<Integer, Edit> rewritten = new TreeMap<>();
    /** The id of the edit's target, by the position of the entry that it retires. */
    private final Map<Integer, String> retired = new TreeMap<>();

    private final List<Additions.Addition> added = new ArrayList<>();

    FileEdits(MarkdownFile file, List<Edit> edits) {
        this.file = file;
        Targets.drafts(edits).forEach(draft -> add(draft, draft.id()));
        List<Memory> present = file.memories();
        Targets.locate(edits, present, new Twins(present)).forEach((position, edit) -> {
            if (Objects.requireNonNullElse(edit.newText(), "").isBlank()) {
                retired.put(position, edit.target().id());
            } else {
                rewritten.put(position, edit);
            }
        });
    }

    String name() {
        return file.name();
    }

    void add(Memory draft, String id) {
        added.add(new Additions.Addition(draft, id));
    }

    /** What a file that is gone, or blank, is to hold. */
    List<Memory> newContents() {
        return file.lines().text().isBlank()
                ? added.stream().map(Additions.Addition::draft).toList()
                : List.of();
    }

    /** Whether this index has, or is to get, a line for that topic file. */
    boolean names(String topic) {
        return Stream.concat(file.memories().stream(), added.stream().map(Additions.Addition::draft))
                .anyMatch(memory -> Markup.linkedFiles(memory.text()).contains(topic));
    }

    List<String> retiredIds() {
        return List.copyOf(retired.values());
    }

    /** Whether nothing but headings and front matter would be left. */
    boolean retiresWholeBody() {
        return rewritten.isEmpty()
                && added.isEmpty()
                && !facts().isEmpty()
                && retired.keySet().containsAll(facts());
    }

    /** Whether this index is to keep, in new words, a line for that topic file. */
    boolean rewritesLineFor(String topic) {
        return linesFor(topic).anyMatch(rewritten::containsKey);
    }

    /** Retires the index lines that point at that topic file alone, on behalf of an edit to it. */
    void retireLinesFor(String topic, String id) {
        linesFor(topic).forEach(position -> retired.putIfAbsent(position, id));
    }

    /** Throws {@link GhostlightException} if the file would then read as anything but the edits say. */
    List<Plan.Splice> splices(Layout layout) {
        List<Plan.Splice> splices = new ArrayList<>();
        rewritten.forEach(
                (position, edit) -> splices.addAll(rewrite(file.entries().get(position), edit)));
        restamp().ifPresent(splices::add);
        List<Span> rewrites = splices.stream()
                .filter(splice -> splice.span().of(file.lines().text()).contains("\n"))
                .map(Plan.Splice::span)
                .toList();
        Retirements.of(file, retired).stream()
                .filter(splice -> rewrites.stream().noneMatch(splice.span()::overlaps))
                .forEach(splices::add);
        splices.removeIf(splice -> splice.span().of(file.lines().text()).equals(splice.replacement()));
        if (!added.isEmpty()) {
            List<Entry> staying = positions()
                    .filter(position -> !retired.containsKey(position))
                    .map(file.entries()::get)
                    .toList();
            splices.addAll(Additions.of(file, layout, staying, added));
        }
        if (!splices.isEmpty()) {
            MarkdownFile after =
                    MarkdownFile.parse(file.name(), Splices.apply(file.lines().text(), splices), layout);
            new PlannedReading(file, rewritten.keySet(), retired.keySet(), !added.isEmpty()).requireOf(after);
            if (layout.isLetta()) {
                LettaRules.check(file, after);
            }
        }
        return Splices.toOriginal(file.lines(), splices);
    }

    private List<Plan.Splice> rewrite(Entry entry, Edit edit) {
        String id = edit.target().id();
        String words = Wording.of(Objects.requireNonNull(edit.newText()), entry, file.lines());
        List<Plan.Splice> splices = new ArrayList<>(List.of(new Plan.Splice(file.name(), entry.words(), words, id)));
        Instant asOf = edit.asOf();
        if (asOf != null) {
            entry.stamps()
                    .forEach(stamp -> splices.add(new Plan.Splice(
                            file.name(),
                            stamp,
                            FullDates.spell(asOf, stamp.of(file.lines().text())),
                            id)));
        }
        return splices;
    }

    /** The front matter dates the whole file, so it moves only when no old fact would get a fresh date from it. */
    private Optional<Plan.Splice> restamp() {
        List<Integer> remaining = facts().stream()
                .filter(position -> !retired.containsKey(position))
                .toList();
        List<Edit> dated = remaining.stream()
                .map(rewritten::get)
                .filter(edit -> edit != null && edit.asOf() != null)
                .toList();
        if (dated.isEmpty() || dated.size() < remaining.size()) {
            return Optional.empty();
        }
        Instant asOf = dated.stream()
                .map(edit -> Objects.requireNonNull(edit.asOf()))
                .min(Comparator.naturalOrder())
                .orElseThrow();
        return file.frontMatter()
                .stamp()
                .filter(field -> CHANGE_STAMPS.contains(field.key()))
                .map(field -> {
                    String written = field.value()
                            .of(file.lines().text())
                            .replace(field.text(), FullDates.spell(asOf, field.text()));
                    return new Plan.Splice(
                            file.name(),
                            field.value(),
                            written,
                            dated.get(0).target().id());
                });
    }

    private List<Integer> facts() {
        return positions()
                .filter(position -> memory(position).form() != Form.FIELD
                        && memory(position).form() != Form.HEADING)
                .toList();
    }

    private Stream<Integer> linesFor(String topic) {
        return positions()
                .filter(position -> topic.equals(memory(position).context().topic())
                        && Markup.linkedFiles(memory(position).text()).size() == 1);
    }

    private Stream<Integer> positions() {
        return IntStream.range(0, file.entries().size()).boxed();
    }

    private Memory memory(int position) {
        return file.entries().get(position).memory();
    }
}
