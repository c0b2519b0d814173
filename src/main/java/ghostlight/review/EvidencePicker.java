package ghostlight.review;

import ghostlight.model.Dated;
import ghostlight.model.Form;
import ghostlight.model.Memory;
import ghostlight.model.Standing;
import java.time.Instant;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Chooses the sections to show beside a packet's memories. */
final class EvidencePicker {
    private static final int HITS = 5;
    // Half of all evidence shares a word or none with what it outdates, so the newest notes go in whatever they say.
    private static final double NEWEST_SHARE = 0.25;

    private final List<Section> sections;
    private final List<Instant> times;
    private final List<Integer> arrivals;
    private final ReadingLog log;
    private final SectionIndex index;
    private final Map<String, List<Section>> byTopic;

    EvidencePicker(List<Section> sections, ReadingLog log) {
        this.sections = sections;
        this.log = log;
        times = sections.stream().map(Section::time).toList();
        arrivals = sections.stream()
                .map(section -> log.lastArrival(section.memories()))
                .toList();
        index = new SectionIndex(sections);
        byTopic = sections.stream()
                .filter(section -> section.first().context().topic() != null)
                .collect(Collectors.groupingBy(
                        section -> Objects.toString(section.first().context().topic())));
    }

    /** Whether a reader has yet to see these memories, or text that has come since and bears on them. */
    boolean due(List<Section> subjects) {
        int newest = Collections.max(arrivals);
        return Section.memoriesOf(subjects).stream()
                .filter(memory -> log.readIn(memory) < newest)
                .anyMatch(memory -> log.readIn(memory) == ReadingLog.NEVER
                        || memory.standing() == Standing.LOADED
                        || !index.bearingOn(memory, newFor(memory), 1).isEmpty());
    }

    /** Oldest file first, in at most {@code room} bytes. */
    List<Section> pick(List<Section> subjects, int room) {
        Set<Integer> judged = subjects.stream().map(Section::position).collect(Collectors.toSet());
        List<Memory> memories = Section.memoriesOf(subjects);
        int lastRead = memories.stream().mapToInt(log::readIn).max().orElse(ReadingLog.NEVER);
        List<Section> newestFirst = sections.stream()
                .filter(section -> !judged.contains(section.position()) && arrivals.get(section.position()) > lastRead)
                .sorted(Comparator.comparing(this::timeOf)
                        .thenComparing(Section::position)
                        .reversed())
                .toList();

        Choice choice = new Choice();
        choice.fill(newestFirst.stream().filter(section -> !section.standing()).toList(), (int) (room * NEWEST_SHARE));
        choice.fill(byBearing(memories, judged), room);
        choice.fill(newestFirst, room);
        return inOrder(choice.chosen.values());
    }

    /** Each memory votes for its best sections. Those with the most votes for their size come first. */
    private List<Section> byBearing(List<Memory> memories, Set<Integer> judged) {
        double[] votes = new double[sections.size()];
        for (Memory memory : memories) {
            Predicate<Section> eligible = newFor(memory).and(section -> !judged.contains(section.position()));
            vote(votes, index.bearingOn(memory, eligible, HITS));
            if (memory.form() == Form.INDEX_LINE) {
                vote(
                        votes,
                        byTopic.getOrDefault(memory.context().topic(), List.of()).stream()
                                .filter(eligible)
                                .toList());
            }
        }
        return sections.stream()
                .filter(section -> votes[section.position()] > 0)
                .sorted(Comparator.comparingDouble(section -> -votes[section.position()] / Math.sqrt(section.bytes())))
                .toList();
    }

    private static void vote(double[] votes, List<Section> bestFirst) {
        for (int rank = 0; rank < bestFirst.size(); rank++) {
            votes[bestFirst.get(rank).position()] += 1.0 / (rank + 1);
        }
    }

    /** Not yet read beside this memory, and not from before it. A commit's date says too little to rule anything out. */
    private Predicate<Section> newFor(Memory memory) {
        Dated time = memory.time();
        Instant written = time == null || time.basis() == Dated.Basis.GIT
                ? Instant.MIN
                : Dated.day(time.date(), time.basis()).instant();
        int read = log.readIn(memory);
        return section -> arrivals.get(section.position()) > read
                && (timeOf(section).equals(Instant.MIN) || !timeOf(section).isBefore(written));
    }

    private List<Section> inOrder(Collection<Section> chosen) {
        Map<String, Instant> fileTimes = new HashMap<>();
        chosen.forEach(section ->
                fileTimes.merge(section.file(), timeOf(section), (one, other) -> one.isAfter(other) ? one : other));
        return chosen.stream()
                .sorted(Comparator.comparing((Section section) -> fileTimes.getOrDefault(section.file(), Instant.MIN))
                        .thenComparing(Section::position))
                .toList();
    }

    private Instant timeOf(Section section) {
        return times.get(section.position());
    }

    private static final class Choice {
        private final Map<Integer, Section> chosen = new HashMap<>();
        private final Set<String> files = new HashSet<>();
        private int bytes;

        void fill(List<Section> candidates, int limit) {
            for (Section section : candidates) {
                int cost = section.bytes() + (files.contains(section.file()) ? 0 : Listing.bytesOfName(section.file()));
                if (bytes + cost <= limit && chosen.putIfAbsent(section.position(), section) == null) {
                    files.add(section.file());
                    bytes += cost;
                }
            }
        }
    }
}
