package ghostlight.store;

import ghostlight.language.Masking;
import ghostlight.model.ConflictException;
import ghostlight.model.Edit;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Place;
import ghostlight.text.Likeness;
import ghostlight.text.Lines;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the targets of edits among a file's present memories, although lines have moved. It never guesses between twins. */
public final class Targets {
    /** Picks the target from the memories that have its text; empty if it is not certain to be one of them. */
    @FunctionalInterface
    public interface Chooser {
        Optional<Memory> choose(Memory target, List<Memory> sameText);
    }

    private Targets() {}

    /**
     * Matches each edit but an addition to a memory.
     *
     * @return the edits by the position of their memory in {@code present}, in the file's order
     * @throws ConflictException with both versions of every target that no longer stands as it was reviewed
     */
    public static Map<Integer, Edit> locate(List<Edit> edits, List<Memory> present, Chooser chooser) {
        Map<String, List<Memory>> byText = present.stream().collect(Collectors.groupingBy(Memory::text));
        Map<String, Integer> positions = new HashMap<>();
        IntStream.range(0, present.size())
                .forEach(i -> positions.put(present.get(i).id(), i));
        Map<Integer, Edit> located = new TreeMap<>();
        List<Memory> lost = new ArrayList<>();
        for (Edit edit : edits) {
            if (edit.action() == Edit.Action.ADD) {
                continue;
            }
            Optional<Integer> position = chooser.choose(
                            edit.target(), byText.getOrDefault(edit.target().text(), List.of()))
                    .map(found -> positions.get(found.id()));
            if (position.isEmpty() || located.putIfAbsent(position.get(), edit) != null) {
                lost.add(edit.target());
            }
        }
        if (!lost.isEmpty()) {
            throw conflict(lost, present);
        }
        return located;
    }

    /** The drafts of the additions among those edits. */
    public static List<Memory> drafts(List<Edit> edits) {
        return edits.stream()
                .filter(edit -> edit.action() == Edit.Action.ADD)
                .map(Targets::draft)
                .toList();
    }

    public static Map<String, List<Edit>> byFile(List<Edit> edits) {
        return edits.stream()
                .collect(
                        Collectors.groupingBy(edit -> edit.target().place().file(), TreeMap::new, Collectors.toList()));
    }

    /** An addition's draft, in the words that were approved. */
    public static Memory draft(Edit addition) {
        Memory draft = addition.target();
        String text =
                new Lines(Objects.requireNonNull(addition.newText())).text().strip();
        return new Memory(
                draft.id(),
                text,
                draft.scope(),
                draft.form(),
                draft.standing(),
                draft.place(),
                draft.context(),
                draft.time(),
                draft.declared());
    }

    /** Two wordings of a memory, fit to be shown. */
    public static ConflictException.Versions versions(Memory memory, String reviewed, @Nullable String now) {
        return new ConflictException.Versions(
                memory.place(), Masking.of(memory, reviewed), now == null ? null : Masking.of(memory, now));
    }

    /** The memory at that place is no longer as it was reviewed. */
    public static ConflictException changed(Place place, List<ConflictException.Versions> versions) {
        return new ConflictException(Message.of("store.changed", place.file(), place.line()), versions);
    }

    private static ConflictException conflict(List<Memory> lost, List<Memory> present) {
        List<ConflictException.Versions> versions = lost.stream()
                .map(target -> versions(
                        target,
                        target.text(),
                        successor(target, present).map(Memory::text).orElse(null)))
                .toList();
        return changed(lost.get(0).place(), versions);
    }

    /** What the target has most likely become. */
    private static Optional<Memory> successor(Memory target, List<Memory> present) {
        Likeness words = new Likeness(target.text());
        Memory best = null;
        double bestLikeness = Likeness.REWORDED;
        for (Memory memory : present) {
            if (memory.id().equals(target.id())) {
                return Optional.of(memory);
            }
            double likeness = memory.form() == target.form() ? weighted(words.of(memory.text()), target, memory) : 0;
            if (likeness > bestLikeness) {
                best = memory;
                bestLikeness = likeness;
            }
        }
        return Optional.ofNullable(best);
    }

    /** Standing under the same headings, and on the same line, makes it likelier. */
    private static double weighted(double shared, Memory target, Memory other) {
        boolean sameTrail = other.context().trail().equals(target.context().trail());
        boolean sameLine = other.place().line() == target.place().line();
        return sameTrail ? shared + (sameLine ? 0.2 : 0) : shared / 2;
    }
}
