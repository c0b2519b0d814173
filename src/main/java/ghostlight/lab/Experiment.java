package ghostlight.lab;

import ghostlight.model.Message;
import ghostlight.model.Progress;
import ghostlight.slots.Engine;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The requests of a run, for any model: a test made from a recipe, or a replay of some queries.
 *
 * @param recipe null for a replay
 * @param store for a replay, names the store that it quotes
 * @param queries for a replay, by the number of their sample
 */
public record Experiment(
        @Nullable Recipe recipe, @Nullable String store, List<ReplayedQuery> queries, List<Trial> trials) {
    /** Sample by sample, so that a run that stops early still covers every condition alike. */
    public static Experiment of(Recipe recipe, Engine engine, Progress progress) {
        Phrasing phrasing = Phrasing.of(Locale.forLanguageTag(recipe.language()));
        List<Trial> trials = new ArrayList<>();
        for (int i = 0; i < recipe.samples(); i++) {
            progress.report(Message.of("lab.preparing"), (double) i / recipe.samples());
            if (recipe.suites().contains(Suite.BINDING)) {
                trials.addAll(new BindingCase(phrasing, recipe, i).trials());
                trials.addAll(new LogCase(phrasing, recipe, i).trials());
            }
            if (recipe.suites().contains(Suite.TRUST)) {
                trials.addAll(new TrustCase(phrasing, recipe, i / TrustCase.OPTIONS).trials(i % TrustCase.OPTIONS));
            }
            if (recipe.suites().contains(Suite.GHOST)) {
                trials.addAll(new GhostCase(phrasing, recipe, i, engine).trials());
            }
        }
        return new Experiment(recipe, null, List.of(), trials);
    }
}
