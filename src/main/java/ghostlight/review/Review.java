package ghostlight.review;

import ghostlight.model.Analysis;
import ghostlight.model.GhostlightException;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Progress;
import ghostlight.model.Standing;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The reading protocol, over a store as it stood when this was made: packets out, checked answers in. */
public final class Review {
    /** The packets still to be read, and how many memories are too long for any of them. */
    public record Plan(List<Packet> packets, int tooLong) {}

    static final String ANSWERS = "reader-answer";
    private static final String LOG = "reader-log";

    private final List<Memory> memories;
    private final Numbers numbers;
    private final LocalDate today;
    private final Shelf shelf;

    private final Map<String, List<Suspect>> suspects;

    public Review(Analysis store, LocalDate today, Shelf shelf) {
        this.suspects = Suspect.in(store);
        this.memories = store.memories().stream().filter(Review::readable).toList();
        this.numbers = new Numbers(memories);
        this.today = today;
        this.shelf = shelf;
    }

    private static boolean readable(Memory memory) {
        boolean live = memory.standing().readAsCurrent() || memory.standing() == Standing.DIARY;
        return live && !memory.declared().superseded();
    }

    /** With {@code again}, the packets also cover what has been read. */
    public Plan plan(Budget budget, boolean again, Progress progress) {
        ReadingLog log = currentLog();
        ReadingLog asPlanned = new ReadingLog(log.state());
        if (again) {
            asPlanned.forgetReadings();
        }
        Predicate<Memory> standing = memory -> memory.standing().readAsCurrent();
        Planner planner = new Planner(numbers, suspects, budget, today);
        List<Packet> packets = planner.plan(memories, standing, asPlanned, progress);
        packets.forEach(log::issue);
        save(log);
        return new Plan(packets, (int)
                memories.stream().filter(standing.and(planner::tooLong)).count());
    }

    /** Smaller packets for the same memories, which show nothing that this one does not. */
    List<Packet> divide(Packet packet, Budget budget, Progress progress) {
        Set<String> judged = packet.subjects().stream().map(Memory::id).collect(Collectors.toSet());
        Set<String> evidence = packet.evidence().stream().map(Memory::id).collect(Collectors.toSet());
        List<Memory> shown = memories.stream()
                .filter(memory -> judged.contains(memory.id()) || evidence.contains(memory.id()))
                .toList();
        ReadingLog unread = new ReadingLog();
        unread.see(shown);
        List<Packet> parts = new Planner(numbers, suspects, budget, today)
                .plan(shown, memory -> judged.contains(memory.id()), unread, progress);
        ReadingLog log = load();
        parts.forEach(part -> log.issueAsPartOf(packet.id(), part));
        save(log);
        return parts;
    }

    /**
     * Checks a reader's reply, and keeps what checks.
     *
     * @param source names the reply in errors
     * @throws GhostlightException if it holds no answer at all
     */
    public Checked take(String reply, Message source) {
        if (reply.length() > Reply.LONGEST) {
            throw new GhostlightException(Message.of("review.tooLong", source));
        }
        if (Prompt.isPacket(reply)) {
            throw new GhostlightException(Message.of("review.isPacket", source));
        }
        List<Reply.Part> parts = Reply.partsOf(reply);
        if (parts.isEmpty()) {
            throw new GhostlightException(Message.of("review.noAnswer", source));
        }
        return take(parts);
    }

    Checked take(List<Reply.Part> parts) {
        ReadingLog log = load();
        Intake intake = new Intake(new Checker(memories, numbers, today), log);
        Checked checked = parts.stream().map(intake::take).reduce(Checked.NOTHING, Checked::plus);
        shelf.put(ANSWERS, intake.answers());
        shelf.put(Dismissals.KIND, intake.dismissals());
        save(log);
        return checked;
    }

    private ReadingLog currentLog() {
        ReadingLog log = load();
        Map<String, Citation> reworded = new HashMap<>();
        for (Answer answer : KeptAnswers.on(shelf)) {
            if (answer.change() != null) {
                reworded.put(answer.change().rewordedContent(), answer.memory());
            }
        }
        for (Memory memory : memories) {
            Citation before = reworded.get(Citation.of(memory).content());
            if (before != null) {
                log.carryOver(memory, before.key());
            }
        }
        log.see(memories);
        return log;
    }

    private ReadingLog load() {
        return KeptJson.read(shelf.all(LOG).getOrDefault(LOG, ""), ReadingLog.State.class)
                .map(ReadingLog::new)
                .orElseGet(ReadingLog::new);
    }

    private void save(ReadingLog log) {
        shelf.put(LOG, Map.of(LOG, KeptJson.write(log.state())));
    }
}
