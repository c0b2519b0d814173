package ghostlight.context;

import ghostlight.language.Term;
import ghostlight.language.Terms;
import ghostlight.model.Analysis;
import ghostlight.model.Form;
import ghostlight.model.Memory;
import ghostlight.model.Role;
import ghostlight.model.Slot;
import ghostlight.model.Span;
import ghostlight.queries.Cues;
import java.nio.charset.StandardCharsets;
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
    // In bytes of UTF-8, by which a Chinese sentence is about as long as its English counterpart.
    private static final int LONGEST_NOTE = 125;
    private static final int LONGEST_STATEMENT = 90;

    private static final int MAX_CHANGES = 8;
    private static final int MAX_SIDES = 8;
    private static final int WORDS_IN_A_PATTERN = 3;
    private static final double FOR_A_WORD_OF_CHANGE = 1;
    private static final double FOR_A_COMMON_TOPIC = 0.3;
    /** Without a word of change, each side needs a value that hardly another note has. */
    private static final double LEAST_FOR_A_BRIDGE = 1.25;

    private record Candidate(Story story, double strength) {}

    /** The likeliest that the memory belongs to, as a change or as a statement. */
    Optional<Story> of(Memory seed) {
        return Stream.concat(Stream.of(seed), neighbours(seed))
                .flatMap(change -> around(change).stream())
                .filter(candidate -> candidate.story().notes().contains(seed))
                .max(Comparator.comparingDouble(Candidate::strength))
                .map(candidate -> continued(candidate.story()));
    }

    private Optional<Candidate> around(Memory change) {
        List<Side> sides = neighbours(change)
                .filter(note -> sizeOf(note) <= LONGEST_STATEMENT && !areWordedAlike(note, change))
                .map(note -> Side.of(note, change, search))
                .filter(side -> side.strength() > 0 && !side.shared().isEmpty())
                .sorted(Comparator.comparingDouble(Side::strength).reversed())
                .limit(MAX_SIDES)
                .toList();
        List<Side> before =
                sides.stream().filter(side -> isOld(side, sides, change)).toList();
        List<Side> after = sides.stream()
                .filter(side -> !before.contains(side) && analysis.roleOf(side.statement()) != Role.SUPERSEDED)
                .toList();
        Stream<Candidate> bridges =
                before.stream().flatMap(old -> after.stream().flatMap(fresh -> bridge(old, change, fresh).stream()));
        Stream<Candidate> halves = Stream.concat(
                        before.stream()
                                .filter(Side::givesAValue)
                                .map(old -> candidate(List.of(old.statement(), change), change, old.strength())),
                        after.stream()
                                .filter(Side::givesAValue)
                                .map(fresh -> candidate(List.of(change, fresh.statement()), change, fresh.strength())))
                .filter(half -> half.story().notes().stream()
                        .allMatch(note -> Cues.tellsOfChange(note.text()) == note.equals(change)));
        return Stream.concat(bridges, halves).max(Comparator.comparingDouble(Candidate::strength));
    }

    /** The words that both statements share with the change name the topic. The others are the two values. */
    private Optional<Candidate> bridge(Side old, Memory change, Side fresh) {
        double left = old.strengthBeside(fresh);
        double arrived = fresh.strengthBeside(old);
        double weaker = Math.min(left, arrived);
        if (weaker <= 0 || (weaker < LEAST_FOR_A_BRIDGE && !Cues.tellsOfChange(change.text()))) {
            return Optional.empty();
        }
        double topic = search.rareWords(old.statement(), fresh.statement()).isEmpty() ? 0 : FOR_A_COMMON_TOPIC;
        return Optional.of(
                candidate(List.of(old.statement(), change, fresh.statement()), change, left + arrived + topic));
    }

    private static Candidate candidate(List<Memory> notes, Memory change, double strength) {
        double cues = notes.stream()
                .filter(note -> Cues.tellsOfChange(note.text()))
                .mapToDouble(note -> note.equals(change) ? FOR_A_WORD_OF_CHANGE : -FOR_A_WORD_OF_CHANGE)
                .sum();
        return new Candidate(new Story(notes, List.of(change)), strength + cues);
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
        List<Memory> rest =
                around(next.get()).map(candidate -> candidate.story().notes()).orElse(List.of(next.get()));
        return continued(new Story(
                Stream.concat(story.notes().stream().filter(note -> search.isBefore(note, next.get())), rest.stream())
                        .distinct()
                        .toList(),
                Stream.concat(story.changes().stream(), next.stream()).toList()));
    }

    private Stream<Memory> neighbours(Memory memory) {
        return !holdsOneFact(memory)
                ? Stream.empty()
                : search.sharingRareWords(memory).stream()
                        .filter(note -> holdsOneFact(note) && !areKeptApart(note, memory))
                        .filter(note -> Cues.peopleIn(note.text()).equals(Cues.peopleIn(memory.text())));
    }

    /** A long record, or a line of a diary, tells of many things, and shares rare words with others by chance. */
    private static boolean holdsOneFact(Memory memory) {
        return memory.form() == Form.RECORD && sizeOf(memory) <= LONGEST_NOTE;
    }

    private static int sizeOf(Memory memory) {
        return memory.text().getBytes(StandardCharsets.UTF_8).length;
    }

    /** An agent fills one pattern again and again, and the pattern's words say nothing of the matter. */
    private static boolean areWordedAlike(Memory one, Memory other) {
        List<String> grammar = grammarOf(one);
        return grammar.size() >= WORDS_IN_A_PATTERN && grammar.equals(grammarOf(other));
    }

    private static List<String> grammarOf(Memory memory) {
        return Terms.all(memory.text()).stream()
                .filter(Term::stop)
                .map(Term::word)
                .toList();
    }

    /** The store itself puts them in different slots. */
    private boolean areKeptApart(Memory one, Memory other) {
        List<Slot> slots = analysis.slotsOf(one.id());
        return one.declared().slot() != null
                && other.declared().slot() != null
                && Collections.disjoint(slots, analysis.slotsOf(other.id()));
    }
}
