package ghostlight.onnx;

import ghostlight.model.Progress;
import java.util.List;

/** Judges whether one text follows from another, or contradicts it. */
@FunctionalInterface
public interface Entailment {
    /** Given the premise, is the hypothesis true? */
    record Pair(String premise, String hypothesis) {}

    /** Chances that add up to one. */
    record Scores(double entailment, double neutral, double contradiction) {}

    /** The scores of each pair, in order. Give all the pairs at once: they are batched and cached. */
    List<Scores> judge(List<Pair> pairs, Progress progress);
}
