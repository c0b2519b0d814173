package ghostlight.audit;

import ghostlight.language.Secrets;
import ghostlight.model.Analysis;
import ghostlight.model.Doubt;
import ghostlight.model.Edit;
import ghostlight.model.Excerpts;
import ghostlight.model.Finding;
import ghostlight.model.Keys;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Severity;
import ghostlight.model.Standing;
import ghostlight.model.Suggestion;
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

    private static final int LONGEST_QUOTE = 90;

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
    public List<Finding> check(Evidence evidence, List<Finding> earlier) {
        Analysis analysis = evidence.analysis();
        Set<String> raised = new HashSet<>(Rules.memoriesFlaggedBy(earlier));
        Map<Pool, Integer> room = room(analysis, raised);
        CueWeights weights = new CueWeights(evidence.answers());
        List<Ranked> ranking = analysis.doubts().stream()
                .map(doubt -> new Ranked(doubt, analysis.memory(doubt.memoryId()), weights.adjust(doubt)))
                .filter(ranked -> ranked.memory().standing().readAsCurrent())
                .sorted(Comparator.comparingDouble(Ranked::chance).reversed())
                .toList();
        Set<String> answered =
                evidence.answers().stream().map(Evidence.Answer::findingId).collect(Collectors.toSet());
        List<Finding> questions = new ArrayList<>();
        for (Ranked ranked : ranking) {
            // An answered question stays, so that its answer can be applied or taken back.
            boolean wasAnswered = answered.contains(idOf(ranked.memory()));
            boolean worthAsking = wasAnswered
                    || (ranked.chance() >= LEAST_CHANCE && room.getOrDefault(Pool.of(ranked.memory()), 0) > 0);
            if (worthAsking && raised.add(ranked.memory().id())) {
                room.merge(Pool.of(ranked.memory()), wasAnswered ? 0 : -1, Integer::sum);
                questions.add(question(ranked));
            }
        }
        return questions;
    }

    private static Map<Pool, Integer> room(Analysis analysis, Set<String> flagged) {
        Map<Pool, Integer> room = new HashMap<>();
        analysis.memories().stream()
                .filter(memory -> memory.standing().readAsCurrent())
                .forEach(memory -> room.merge(Pool.of(memory), 1, Integer::sum));
        room.replaceAll((pool, size) -> Math.max(1, (int) (size * SHARE)));
        flagged.forEach(id -> room.merge(Pool.of(analysis.memory(id)), -1, Integer::sum));
        return room;
    }

    private Finding question(Ranked ranked) {
        Memory memory = ranked.memory();
        return new Finding(
                idOf(memory),
                id(),
                Severity.LOW,
                Message.of("audit.unchecked", Excerpts.shorten(Secrets.mask(memory.text()), LONGEST_QUOTE)),
                memory.scope(),
                null,
                List.of(memory.id()),
                ranked.doubt().related(),
                List.of(ranked.doubt().reason()),
                null,
                List.of(),
                Suggestion.of(List.of(Edit.retire(memory, null))),
                null,
                ranked.chance());
    }

    private String idOf(Memory memory) {
        return Keys.of("f", id(), memory.id(), memory.text());
    }
}
