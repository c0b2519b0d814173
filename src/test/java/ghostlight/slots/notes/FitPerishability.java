package ghostlight.slots.notes;

import ghostlight.slots.notes.doubts.Profile;
import ghostlight.slots.notes.doubts.Sign;
import ghostlight.slots.odds.Regression;
import ghostlight.slots.odds.Weights;
import java.util.List;

/** Fits the weights of the doubts to the profiles of labelled stores. */
final class FitPerishability {
    /** Stale lines are few, so each weight stays near the one that its sign's leaning suggests. */
    private static final double SHRINKAGE = 8;

    private static final double PRIOR = 0.5;

    private FitPerishability() {}

    /** A line that is asserted needs no question, and teaches nothing about those that do. */
    static List<Regression.Example<Sign>> rowsOf(LabelledStore store, List<Profile> unasserted) {
        return unasserted.stream()
                .map(profile -> new Regression.Example<>(
                        profile.signs(), store.worthAsking(profile.entry().memory()), store.weight()))
                .toList();
    }

    static Weights<Sign> fit(List<Regression.Example<Sign>> rows) {
        return Regression.fit(rows, List.of(Sign.values()), Sign::leaning, SHRINKAGE, PRIOR);
    }
}
