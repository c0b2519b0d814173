package ghostlight.audit;

import ghostlight.model.Analysis;
import ghostlight.model.Doubt;
import ghostlight.model.Edit;
import ghostlight.model.Finding;
import ghostlight.model.Keys;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Severity;
import ghostlight.model.Standing;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Questions about the memories that are likeliest to have perished, where nothing shows that they have. */
final class UncheckedRule implements Rule {
    /** Findings and questions together stay within this share of the standing memories. */
    private static final double SHARE = 0.10;
    /** A well-kept store gets few questions or none. */
    private static final double LEAST_CHANCE = 0.02;

    private static final Duration CONFIRMATION_LASTS = Duration.ofDays(30);

    private static final List<String> CALL_STALE = List.of(GhostMemoryRule.ID, ConflictRule.ID, ExpiredRule.ID);

    private record Ranked(Doubt doubt, Memory memory, double chance) {}

    /** Each file that is always loaded has a share of its own; a scope's other files share one. */
    private record Pool(String scope, String file) {
        static Pool of(Memory memory) {
            return new Pool(
                    memory.scope(),
                    memory.standing() == Standing.LOADED ? memory.place().file() : "");
        }
    }

    @Override
    public String id() {
        return Finding.QUESTION_RULE;
    }

    @Override
    public List<Finding> check(Evidence evidence, Earlier earlier) {
        Analysis analysis = evidence.analysis();
        Set<String> raised = CALL_STALE.stream()
                .flatMap(earlier::findingsOf)
                .flatMap(finding -> finding.memories().stream())
                .collect(Collectors.toCollection(HashSet::new));
        Map<Pool, Integer> room = room(analysis, raised);
        CueWeights weights = new CueWeights(evidence.answers());
        Set<String> answered =
                evidence.answers().stream().map(Evidence.Answer::findingId).collect(Collectors.toSet());
        List<Ranked> ranking = analysis.doubts().parallelStream()
                .map(doubt -> new Ranked(doubt, analysis.memory(doubt.memoryId()), weights.adjust(doubt)))
                .filter(ranked -> (ranked.chance() >= LEAST_CHANCE || !answered.isEmpty())
                        && isOpen(ranked.memory(), evidence, earlier))
                .sorted(Comparator.comparingDouble(Ranked::chance).reversed())
                .toList();
        List<Finding> questions = new ArrayList<>();
        for (Ranked ranked : ranking) {
            // An answered question stays, so that its answer can be applied or taken back.
            boolean wasAnswered = !answered.isEmpty() && answered.contains(idOf(ranked.memory()));
            boolean worthAsking = wasAnswered
                    || (ranked.chance() >= LEAST_CHANCE && room.getOrDefault(Pool.of(ranked.memory()), 0) > 0);
            if (worthAsking && raised.add(ranked.memory().id())) {
                room.merge(Pool.of(ranked.memory()), wasAnswered ? 0 : -1, Integer::sum);
                questions.add(question(ranked));
            }
        }
        return questions;
    }

    /** There is no need to ask about a memory that a suggestion already changes, or that was lately confirmed. */
    private static boolean isOpen(Memory memory, Evidence evidence, Earlier earlier) {
        boolean confirmed = evidence.upkeep()
                .lastConfirmation(memory)
                .filter(check -> check.time().isAfter(evidence.now().minus(CONFIRMATION_LASTS)))
                .isPresent();
        return earlier.leavesOpen(memory) && !confirmed;
    }

    private static Map<Pool, Integer> room(Analysis analysis, Set<String> flagged) {
        Map<Pool, Integer> room = new HashMap<>();
        analysis.standing().forEach(memory -> room.merge(Pool.of(memory), 1, Integer::sum));
        room.replaceAll((pool, size) -> Math.max(1, (int) (size * SHARE)));
        flagged.forEach(id -> room.merge(Pool.of(analysis.memory(id)), -1, Integer::sum));
        return room;
    }

    private Finding question(Ranked ranked) {
        Memory memory = ranked.memory();
        return new FindingDraft(this, Severity.LOW, Message.of("audit.unchecked", FindingDraft.quote(memory)))
                .about(memory)
                .shownBy(ranked.doubt().related())
                .because(List.of(ranked.doubt().reason()))
                .fix(List.of(Edit.retire(memory, null)))
                .weight(ranked.chance())
                .done(memory.text());
    }

    private String idOf(Memory memory) {
        return Keys.of("f", id(), memory.id(), memory.text());
    }
}
