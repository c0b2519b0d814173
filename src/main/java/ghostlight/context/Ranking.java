package ghostlight.context;

import ghostlight.language.Occurrences;
import ghostlight.model.Analysis;
import ghostlight.model.EvidencePack.Item;
import ghostlight.model.EvidencePack.Label;
import ghostlight.model.Memory;
import ghostlight.model.Query.View;
import ghostlight.model.Slot;
import ghostlight.model.Standing;
import ghostlight.queries.Cues;
import ghostlight.queries.Questions;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The search for one question: its seeds, and the notes that belong with them though no link says so. */
final class Ranking {
    private static final int SEEDS = 6;

    /** Hits below this share of the best score are left out. */
    private static final double WEAKEST_SHARE = 0.4;

    /** Hits above this share are about the same thing as the best. */
    private static final double LEADING_SHARE = 0.8;

    private static final double SLOT_SHARE = 0.5;

    private final Analysis analysis;
    private final PlainSearch search;
    private final Questions.Asked asked;
    private final Keywords keywords;
    private final List<PlainSearch.Hit> hits;
    private final double best;

    Ranking(Analysis analysis, PlainSearch search, String question, Questions.Asked asked) {
        this.analysis = analysis;
        this.search = search;
        this.asked = asked;
        keywords = Keywords.of(question, asked.asides());
        hits = search.hits(keywords).stream().limit(SEEDS).toList();
        best = hits.stream()
                .mapToDouble(hit -> search.coverage(keywords, List.of(hit.memory())))
                .max()
                .orElse(0);
    }

    /** The slot that the question points at, unless it was only inferred and other notes fit the words far better. */
    Optional<Slot> slot() {
        return Optional.ofNullable(asked.slot()).filter(slot -> {
            List<Memory> notes = memoriesOf(slot);
            return notes.stream().anyMatch(note -> note.declared().slot() != null)
                    || search.coverage(keywords, notes) >= best * SLOT_SHARE;
        });
    }

    /** Where no link orders the leading hits, their times and words of change do. */
    List<Memory> seeds(Instant now) {
        Comparator<Memory> byTime = Comparator.comparing(
                memory -> memory.time() == null ? now : memory.time().instant());
        Comparator<Memory> statesFirst = Comparator.comparing(memory -> Cues.tellsOfChange(memory.text()));
        Comparator<Memory> latestDiaryFirst = Comparator.comparing(
                        (Memory memory) -> memory.standing() == Standing.DIARY && memory.time() != null
                                ? memory.time().instant()
                                : now)
                .reversed();
        Comparator<Memory> byView = switch (asked.view()) {
            case CURRENT -> byTime.reversed();
            case HISTORICAL -> statesFirst.thenComparing(byTime);
            case TRANSITION -> statesFirst.reversed();
            case NEUTRAL ->
                Comparator.comparing((Memory memory) -> memory.standing() == Standing.RETIRED)
                        .thenComparing(latestDiaryFirst);
        };
        return Stream.concat(hitsAbove(LEADING_SHARE).sorted(byView), hitsAbove(WEAKEST_SHARE))
                .distinct()
                .toList();
    }

    /** The story that fits the question best, if it tells more than the slots do. */
    Optional<Story> story() {
        Stories stories = new Stories(analysis, search);
        List<Memory> ofSlot = slot().map(this::memoriesOf).orElse(List.of());
        return Stream.concat(ofSlot.stream().limit(SEEDS), hitsAbove(WEAKEST_SHARE))
                .distinct()
                .flatMap(seed -> stories.of(seed).stream())
                .filter(story -> story.notes().containsAll(ofSlot) && !ofSlot.containsAll(story.notes()))
                .filter(story -> !ofSlot.isEmpty() || search.coverage(keywords, story.notes()) >= best * LEADING_SHARE)
                .filter(this::keepsToTheNamed)
                .max(Comparator.comparingDouble((Story story) -> search.coverage(keywords, story.notes()))
                        .thenComparing(
                                story -> Cues.tellsOfChange(story.lastChange().text()))
                        .thenComparing(story -> story.notes().size()))
                .filter(story -> story.notes().stream().noneMatch(note -> isOvertaken(note, story)));
    }

    /** A note that names both sides of a slot's change tells of it, even where no engine joined it to the slot. */
    Stream<Item> notesOf(List<String> change) {
        if (asked.view() != View.TRANSITION || change.isEmpty()) {
            return Stream.empty();
        }
        return search.hits(Keywords.plain(String.join(" ", change))).stream()
                .limit(SEEDS)
                .map(PlainSearch.Hit::memory)
                .filter(memory -> change.stream().allMatch(value -> Occurrences.contains(memory.text(), value))
                        && Cues.tellsOfChange(memory.text())
                        && analysis.slotsOf(memory.id()).isEmpty())
                .map(memory -> Quoting.itemOf(memory, Label.TRANSITION));
    }

    /** Ben's move from Leeds says nothing about Ana, who lives there. */
    private boolean keepsToTheNamed(Story story) {
        return asked.names().stream()
                .filter(name ->
                        story.notes().stream().anyMatch(note -> note.text().startsWith(name)))
                .allMatch(name ->
                        story.notes().stream().allMatch(note -> note.text().contains(name)));
    }

    /** The note's own slot went on to a value that the story does not know. */
    private boolean isOvertaken(Memory note, Story story) {
        return analysis.slotsOf(note.id()).stream()
                .filter(Slot::changed)
                .flatMap(slot -> slot.current().stream())
                .anyMatch(period -> period.claims().stream()
                        .map(claim -> analysis.memory(claim.memoryId()))
                        .allMatch(
                                newer -> !story.notes().contains(newer) && search.isBefore(story.lastChange(), newer)));
    }

    private List<Memory> memoriesOf(Slot slot) {
        return slot.memoryIds().stream().map(analysis::memory).toList();
    }

    private Stream<Memory> hitsAbove(double share) {
        return hits.stream()
                .filter(hit -> hit.score() >= hits.get(0).score() * share)
                .map(PlainSearch.Hit::memory);
    }
}
