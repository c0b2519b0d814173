package ghostlight.audit;

import ghostlight.model.Doubt;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Learns from a person's answers which signs of a perished memory hold in this store. */
final class CueWeights {
    /** The share of questions that turn out outdated, before any is answered. */
    private static final double USUAL_RATE = 0.25;
    /** How many answers it takes to count as much as that expectation. */
    private static final double PRIOR_ANSWERS = 4;

    private final Map<String, Integer> asked = new HashMap<>();
    private final Map<String, Integer> perished = new HashMap<>();

    CueWeights(List<Evidence.Answer> answers) {
        for (Evidence.Answer answer : answers) {
            for (String cue : answer.cues()) {
                asked.merge(cue, 1, Integer::sum);
                perished.merge(cue, answer.perished() ? 1 : 0, Integer::sum);
            }
        }
    }

    /** The doubt's chance, moved by the mean evidence of its cues. */
    double adjust(Doubt doubt) {
        if (asked.isEmpty()) {
            return doubt.chance();
        }
        double factor = Math.exp(
                doubt.cues().stream().mapToDouble(this::logOddsShift).average().orElse(0));
        return doubt.chance() * factor / (doubt.chance() * factor + 1 - doubt.chance());
    }

    private double logOddsShift(String cue) {
        double rate = (perished.getOrDefault(cue, 0) + USUAL_RATE * PRIOR_ANSWERS)
                / (asked.getOrDefault(cue, 0) + PRIOR_ANSWERS);
        return Math.log(rate / (1 - rate)) - Math.log(USUAL_RATE / (1 - USUAL_RATE));
    }
}
