package ghostlight.context;

import ghostlight.language.Term;
import ghostlight.model.Analysis;
import ghostlight.model.Memory;
import ghostlight.model.Role;
import ghostlight.model.Slot;
import ghostlight.model.Span;
import ghostlight.queries.Cues;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Pieces a story together from rare words. A note of a change shares the old value with a statement before it, and the
 * new value with one after it, however differently the three are worded.
 */
record Stories(Analysis analysis, PlainSearch search) {
    private static final int LONGEST_NOTE = 300;
    private static final int MAX_CHANGES = 8;
    private static final int A_PAIR = 2;

    /** A statement, and the rare words that it shares with a note of change, at their places in that note. */
    private record Side(Memory statement, List<Term> shared, int fewestHolders) {
        boolean sharesMoreThan(Side other) {
            return shared.stream().anyMatch(word -> !other.shared.contains(word));
        }
    }

    /** Those that the memory belongs to, as a change or as a statement. */
    List<Story> of(Memory seed) {
        return Stream.concat(Stream.of(seed), neighbours(seed))
                .flatMap(change -> around(change).stream())
                .filter(story -> story.notes().contains(seed))
                .map(this::continued)
                .toList();
    }

    private Optional<Story> around(Memory change) {
        List<Side> sides = neighbours(change)
                .filter(note -> !Cues.tellsOfChange(note.text()) && isStatement(note, change))
                .map(note -> sideOf(note, change))
                .sorted(Comparator.comparingInt(Side::fewestHolders)
                        .thenComparing(side -> -side.shared().size()))
                .toList();
        Optional<Side> before =
                sides.stream().filter(side -> isOld(side, sides, change)).findFirst();
        Optional<Side> after = sides.stream()
                .filter(side -> !isOld(side, sides, change) && analysis.roleOf(side.statement()) != Role.SUPERSEDED)
                .filter(side -> before.map(side::sharesMoreThan).orElse(true))
                .findFirst();
        // Without a word of change, only words that no third note has can show one.
        boolean bridges = before.isPresent()
                && after.isPresent()
                && before.get().sharesMoreThan(after.get())
                && before.get().fewestHolders() + after.get().fewestHolders() == 2 * A_PAIR;
        if (!bridges && !(Cues.tellsOfChange(change.text()) && (before.isPresent() || after.isPresent()))) {
            return Optional.empty();
        }
        List<Memory> notes = new ArrayList<>(List.of(change));
        before.ifPresent(side -> notes.add(0, side.statement()));
        after.ifPresent(side -> notes.add(side.statement()));
        return Optional.of(new Story(notes, List.of(change)));
    }

    /** A change may be noted after its new value was, so an earlier statement of that value is not old. */
    private boolean isOld(Side side, List<Side> sides, Memory change) {
        boolean allEarlier = sides.stream().allMatch(other -> search.isBefore(other.statement(), change));
        Span last = side.shared().get(side.shared().size() - 1).span();
        boolean endsTheChange = sides.stream()
                .flatMap(other -> other.shared().stream())
                .noneMatch(word -> word.span().start() > last.start());
        boolean arrived = allEarlier
                && endsTheChange
                && Cues.marksAsNew(change.text(), side.shared().get(0).span())
                && side.shared().stream().noneMatch(word -> Cues.marksAsHistory(change.text(), word.span()));
        return !arrived && search.isBefore(side.statement(), change);
    }

    /** With each later change that leaves behind what the last one brought. */
    private Story continued(Story story) {
        Memory last = story.lastChange();
        Optional<Memory> next = neighbours(last)
                .filter(note -> search.isBefore(last, note) && Cues.tellsOfChange(note.text()))
                .filter(note -> search.rareWords(note, last).stream()
                        .anyMatch(word -> Cues.marksAsHistory(note.text(), word.span())))
                .filter(note -> search.rareWords(last, note).stream()
                        .anyMatch(word -> Cues.marksAsNew(last.text(), word.span())))
                .findFirst();
        if (next.isEmpty() || story.changes().size() == MAX_CHANGES) {
            return story;
        }
        List<Memory> rest = around(next.get()).map(Story::notes).orElse(List.of(next.get()));
        return continued(new Story(
                Stream.concat(story.notes().stream().filter(note -> search.isBefore(note, next.get())), rest.stream())
                        .distinct()
                        .toList(),
                Stream.concat(story.changes().stream(), next.stream()).toList()));
    }

    private Stream<Memory> neighbours(Memory memory) {
        return memory.text().length() > LONGEST_NOTE
                ? Stream.empty()
                : search.sharingRareWords(memory).stream()
                        .filter(note -> note.text().length() <= LONGEST_NOTE && !areKeptApart(note, memory))
                        .filter(note -> Cues.peopleIn(note.text()).equals(Cues.peopleIn(memory.text())));
    }

    /** The store itself puts them in different slots. */
    private boolean areKeptApart(Memory one, Memory other) {
        List<Slot> slots = analysis.slotsOf(one.id());
        return one.declared().slot() != null
                && other.declared().slot() != null
                && Collections.disjoint(slots, analysis.slotsOf(other.id()));
    }

    /** "Swiftpost lost two boxes" is about the courier, and does not say who the courier is. */
    private boolean isStatement(Memory note, Memory change) {
        return search.rareWords(note, change).stream().anyMatch(word -> Cues.standsAsValue(note.text(), word.span()));
    }

    private Side sideOf(Memory statement, Memory change) {
        List<Term> shared = search.rareWords(change, statement);
        return new Side(
                statement,
                shared,
                shared.stream().mapToInt(search::holdersOf).min().orElseThrow());
    }
}
