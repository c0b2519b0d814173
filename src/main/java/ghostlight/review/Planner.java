package ghostlight.review;

import ghostlight.model.Form;
import ghostlight.model.Keys;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Progress;
import ghostlight.model.Standing;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Divides what is still to be read into packets. */
final class Planner {
    // A file stays whole while it leaves this much of a packet for evidence.
    private static final double LEAST_EVIDENCE = 0.15;
    // Files share a packet up to this part of it.
    private static final double SHARED = 0.4;
    private static final double TOO_FEW_FOR_THEIR_OWN = 0.06;

    private final Numbers numbers;
    private final Map<String, List<Suspect>> suspects;
    private final Listing listing;
    private final Budget budget;
    private final LocalDate today;

    Planner(Numbers numbers, Map<String, List<Suspect>> suspects, Budget budget, LocalDate today) {
        this.numbers = numbers;
        this.suspects = suspects;
        this.listing = new Listing(numbers, budget);
        this.budget = budget;
        this.today = today;
    }

    /** Packets that judge those of {@code memories} that {@code judged} admits. No packet mixes scopes. */
    List<Packet> plan(List<Memory> memories, Predicate<Memory> judged, ReadingLog log, Progress progress) {
        Collection<List<Memory>> scopes = memories.stream()
                .collect(Collectors.groupingBy(Memory::scope, LinkedHashMap::new, Collectors.toList()))
                .values();
        List<Packet> packets = new ArrayList<>();
        for (List<Memory> scope : scopes) {
            List<Section> sections = Sections.of(scope, listing, budget);
            EvidencePicker picker = new EvidencePicker(sections, log);
            List<Section> standing = sections.stream()
                    .filter(section -> section.memories().stream().anyMatch(judged.and(memory -> !tooLong(memory))))
                    .toList();
            List<List<Section>> due =
                    wholes(standing).stream().filter(picker::due).toList();

            for (List<Section> subjects : grouped(due, sections)) {
                progress.report(Message.of("review.preparing"), -1);
                packets.add(packet(subjects, picker));
            }
        }
        return packets;
    }

    boolean tooLong(Memory memory) {
        return listing.tooLong(memory);
    }

    /** What is not to be divided: a file that fits, a section of one that does not, or a record. */
    private List<List<Section>> wholes(List<Section> standing) {
        List<List<Section>> wholes = new ArrayList<>();
        for (List<Section> file : standing.stream()
                .collect(Collectors.groupingBy(Section::file, LinkedHashMap::new, Collectors.toList()))
                .values()) {
            if (file.get(0).first().form() == Form.RECORD
                    || Section.bytesOf(file) > budget.room() * (1 - LEAST_EVIDENCE)) {
                file.forEach(section -> wholes.add(List.of(section)));
            } else {
                wholes.add(file);
            }
        }
        return wholes;
    }

    /** What is in every prompt does the most harm, so it comes first, and has the room for evidence to itself. */
    private List<List<Section>> grouped(List<List<Section>> wholes, List<Section> scope) {
        if (Section.bytesOf(scope) <= budget.room()) {
            return packed(wholes, budget.room());
        }
        int limit = (int) (budget.room() * SHARED);
        Predicate<List<Section>> loaded = whole -> whole.get(0).first().standing() == Standing.LOADED;
        int otherBytes = wholes.stream()
                .filter(loaded.negate())
                .mapToInt(Section::bytesOf)
                .sum();
        if (otherBytes <= budget.room() * TOO_FEW_FOR_THEIR_OWN) {
            return packed(wholes, limit);
        }
        return Stream.of(loaded, loaded.negate())
                .flatMap(kind -> packed(wholes.stream().filter(kind).toList(), limit).stream())
                .toList();
    }

    private static List<List<Section>> packed(List<List<Section>> wholes, int limit) {
        List<List<Section>> groups = new ArrayList<>();
        Set<String> files = new HashSet<>();
        int bytes = 0;
        for (List<Section> whole : wholes) {
            String file = whole.get(0).file();
            int cost = Section.bytesOf(whole) - (files.contains(file) ? Listing.bytesOfName(file) : 0);
            if (groups.isEmpty() || bytes + cost > limit) {
                groups.add(new ArrayList<>());
                files.clear();
                bytes = Section.bytesOf(whole);
            } else {
                bytes += cost;
            }
            files.add(file);
            groups.get(groups.size() - 1).addAll(whole);
        }

        return groups;
    }

    private Packet packet(List<Section> subjects, EvidencePicker picker) {
        List<Memory> judged = Section.memoriesOf(subjects).stream()
                .filter(memory -> !tooLong(memory))
                .toList();
        int room = budget.room() - Section.bytesOf(subjects);
        List<Suspect> suspected = judged.stream()
                .flatMap(memory -> suspects.getOrDefault(memory.id(), List.of()).stream())
                .limit(Math.max(0, room) / Suspect.BYTES)
                .toList();
        List<Section> sections = picker.pick(subjects, room - suspected.size() * Suspect.BYTES);
        List<Memory> evidence = Section.memoriesOf(sections);

        // A reader cannot weigh a suspicion without seeing what it rests on.
        Set<String> shown = Stream.concat(judged.stream(), evidence.stream())
                .filter(memory -> !tooLong(memory))
                .map(Memory::id)
                .collect(Collectors.toSet());
        List<String> labels = suspected.stream()
                .filter(suspect -> suspect.evidence() == null
                        || shown.contains(suspect.evidence().id()))
                .map(suspect -> suspect.label(numbers))
                .toList();
        String memories = listing.of(subjects, sections);
        String id = Keys.of("p", memories);
        return new Packet(id, Prompt.of(id, today, labels, memories), judged, evidence);
    }
}
