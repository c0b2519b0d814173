package ghostlight.model;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** How heavily each memory is used, and how well it is checked. Importance is not accuracy, so the two stay apart. */
public final class Upkeep {
    public static final Upkeep NONE = new Upkeep(List.of(), Map.of(), Map.of());

    private final Map<String, List<Check>> checks;
    private final Map<String, Integer> loggedRecalls;
    private final Map<String, Integer> seenRecalls;

    /** The recall counts are by memory id: those in the host's log, and those in the transcripts. */
    public Upkeep(List<Check> checks, Map<String, Integer> loggedRecalls, Map<String, Integer> seenRecalls) {
        this.checks = checks.stream()
                .distinct()
                .sorted(Comparator.comparing(Check::time))
                .collect(Collectors.groupingBy(Check::memoryId));
        this.loggedRecalls = Map.copyOf(loggedRecalls);
        this.seenRecalls = Map.copyOf(seenRecalls);
    }

    /** The log of the memory's present wording, oldest first. */
    public List<Check> checksOf(Memory memory) {
        List<Check> all = checks.get(memory.id());
        return all == null
                ? List.of()
                : all.stream().filter(check -> check.isAbout(memory)).toList();
    }

    public Optional<Check> lastCheck(Memory memory) {
        return last(memory, check -> true);
    }

    public Optional<Check> lastConfirmation(Memory memory) {
        return last(memory, Check::confirms);
    }

    public boolean isPinned(Memory memory) {
        return last(memory, check -> check.source() == Check.Source.PIN).isPresent();
    }

    private Optional<Check> last(Memory memory, Predicate<Check> wanted) {
        List<Check> log = checksOf(memory);
        return log.isEmpty() ? Optional.empty() : log.stream().filter(wanted).reduce((first, second) -> second);
    }

    /** The highest of the counts, since the store, the host's log and the transcripts may all record one recall. */
    public int recalls(Memory memory) {
        return Math.max(
                Objects.requireNonNullElse(memory.declared().recalls(), 0),
                Math.max(loggedRecalls.getOrDefault(memory.id(), 0), seenRecalls.getOrDefault(memory.id(), 0)));
    }

    /** The store's own importance, from 0 to 1. Hosts use scales up to 1, 10 or 100. */
    public static double importance(Memory memory) {
        double declared = Objects.requireNonNullElse(memory.declared().importance(), 0.0);
        boolean fraction = declared < 1 || (declared == 1 && memory.form() == Form.RECORD);
        return Math.min(1, fraction ? declared : declared / (declared <= 10 ? 10 : 100));
    }

    /** From 0 to 1, how much the agent leans on it: by its importance, its recalls, or its place in every prompt. */
    public double weight(Memory memory) {
        int recalls = recalls(memory);
        return Math.max(
                Math.max(importance(memory), recalls / (recalls + 3.0)),
                memory.standing() == Standing.LOADED ? 0.5 : 0);
    }
}
