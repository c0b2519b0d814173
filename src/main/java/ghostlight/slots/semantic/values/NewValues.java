package ghostlight.slots.semantic.values;

import ghostlight.model.Link;
import ghostlight.model.Message;
import ghostlight.model.Progress;
import ghostlight.model.Relation;
import ghostlight.onnx.Entailment;
import ghostlight.slots.facts.Dossier;
import ghostlight.slots.facts.figures.Figures;
import ghostlight.slots.facts.prose.Quote;
import ghostlight.slots.semantic.index.Scorers;
import ghostlight.slots.semantic.index.Weights;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Links a value to the later one that gives the same thing another value, however differently it is worded. */
public final class NewValues {
    private static final Weights<ValueSign> QUICK = Weights.read(ValueSign.class, "quick.txt");
    private static final Weights<ValueSign> FULL = Weights.read(ValueSign.class, "full.txt");
    private static final double WORTH_EXAMINING = 0.2;
    private static final double SURE_ENOUGH = 0.6;
    /** Without entailment, more of the chance rests on likeness alone. */
    private static final double SURE_ENOUGH_UNEXAMINED = 0.7;
    /** What the models say never counts as certain. */
    private static final double MOST_CONFIDENCE = 0.85;

    private record Judged(ValuePair pair, double chance) {}

    private NewValues() {}

    /** The links, the surest first. */
    public static List<Link> in(Dossier dossier, Scorers scorers, Progress progress) {
        List<ValuePair> pairs = ValuePairs.in(dossier, scorers, progress);
        Entailment entailment = scorers.entailment();
        if (entailment == null) {
            return linksOf(ranked(pairs, QUICK, SURE_ENOUGH_UNEXAMINED));
        }
        // One pair for each memory at most keeps the time in proportion to the store.
        List<ValuePair> likely = ranked(pairs, QUICK, WORTH_EXAMINING).stream()
                .limit(dossier.memories().size())
                .map(Judged::pair)
                .toList();
        ValuePairs.examine(likely, entailment, progress);
        return linksOf(ranked(likely, FULL, SURE_ENOUGH));
    }

    private static List<Judged> ranked(List<ValuePair> pairs, Weights<ValueSign> weights, double least) {
        return pairs.stream()
                .map(pair -> new Judged(pair, weights.chanceOf(pair.signs())))
                .filter(judged -> judged.chance() >= least)
                .sorted(Comparator.comparingDouble(Judged::chance).reversed())
                .toList();
    }

    /** A value has one successor. Its predecessors must all be statements of one value. */
    private static List<Link> linksOf(List<Judged> surestFirst) {
        Set<Stated> replaced = Collections.newSetFromMap(new IdentityHashMap<>());
        IdentityHashMap<Stated, String> formerAmounts = new IdentityHashMap<>();
        List<Link> links = new ArrayList<>();
        for (Judged judged : surestFirst) {
            Stated older = judged.pair().older();
            String amount = older.figure().amount();
            if (formerAmounts
                            .computeIfAbsent(judged.pair().newer(), unused -> amount)
                            .equals(amount)
                    && replaced.add(older)) {
                links.add(linkOf(judged));
            }
        }
        return links;
    }

    private static Link linkOf(Judged judged) {
        Stated newer = judged.pair().newer();
        Stated older = judged.pair().older();
        Message reason = Message.of(
                "facts.alike",
                Quote.of(older.with(older.value())),
                Quote.of(newer.with(newer.value())),
                older.value(),
                newer.value());
        return Link.inferred(
                Figures.claimOf(newer.said()),
                Figures.claimOf(older.said()),
                Relation.SUPERSEDES,
                Math.min(judged.chance(), MOST_CONFIDENCE),
                reason);
    }
}
