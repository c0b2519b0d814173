package ghostlight.slots.semantic.values;

import ghostlight.model.Link;
import ghostlight.model.Message;
import ghostlight.model.Progress;
import ghostlight.model.Relation;
import ghostlight.onnx.Entailment;
import ghostlight.slots.facts.Dossier;
import ghostlight.slots.facts.prose.Quote;
import ghostlight.slots.odds.Weights;
import ghostlight.slots.semantic.index.Scorers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Links a value to the later one that gives the same thing another value, however differently it is worded. */
public final class NewValues {
    private static final Weights<ValueSign> QUICK = Weights.read(ValueSign.class, "quick.txt");
    private static final Weights<ValueSign> FULL = Weights.read(ValueSign.class, "full.txt");
    private static final double SURE_ENOUGH = 0.5;
    /** Below this, two values that the word rules linked only happen to share words. */
    private static final double IMPLAUSIBLE = 0.15;

    private static final double CLEAR_LEAD = 0.4;
    /** Entailment seldom turns a verdict that lies further than this from an even chance. */
    private static final double WORTH_EXAMINING = 0.42;
    /** What the models say never counts as certain. */
    private static final double MOST_CONFIDENCE = 0.85;

    private record Judged(ValuePair pair, double chance) {}

    private final List<Judged> surestFirst;

    private NewValues(List<ValuePair> pairs) {
        surestFirst = pairs.stream()
                .map(pair -> new Judged(pair, (pair.examined() ? FULL : QUICK).chanceOf(pair.signs())))
                .sorted(Comparator.comparingDouble(Judged::chance).reversed())
                .toList();
    }

    /** Judges a scope's values, those that the word rules {@code linked} included. */
    public static NewValues in(Dossier dossier, List<Link> linked, Scorers scorers, Progress progress) {
        List<ValuePair> pairs = ValuePairs.in(dossier, linked, scorers, progress);
        Entailment entailment = scorers.entailment();
        if (entailment != null) {
            // A budget in proportion to the store bounds the time, and goes to the closest calls.
            List<ValuePair> open = pairs.stream()
                    .filter(pair -> certainty(pair) <= WORTH_EXAMINING)
                    .sorted(Comparator.comparingDouble(NewValues::certainty))
                    .limit((dossier.memories().size() + 2L) / 3)
                    .toList();
            ValuePairs.examine(open, entailment, progress);
        }
        return new NewValues(pairs);
    }

    private static double certainty(ValuePair pair) {
        return Math.abs(QUICK.chanceOf(pair.signs()) - 0.5);
    }

    /** The links of the word rules whose two sides are about different things, or whose value has a far likelier successor. */
    public Set<Link> disputed() {
        Map<Stated, Double> best = new HashMap<>();
        surestFirst.forEach(judged -> best.putIfAbsent(judged.pair().older(), judged.chance()));
        return surestFirst.stream()
                .filter(judged -> judged.chance() < IMPLAUSIBLE
                        || best.getOrDefault(judged.pair().older(), 0.0) - judged.chance() > CLEAR_LEAD)
                .flatMap(judged -> judged.pair().byWords().stream())
                .collect(Collectors.toSet());
    }

    /** The surest first. A value has one successor, and a value's predecessors all state the same amount. */
    public List<Link> links() {
        Set<Stated> replaced = new HashSet<>();
        Map<Stated, String> formerAmounts = new HashMap<>();
        List<Link> links = new ArrayList<>();
        for (Judged judged : surestFirst) {
            Stated older = judged.pair().older();
            String amount = older.figure().amount();
            if (judged.chance() >= SURE_ENOUGH
                    && formerAmounts
                            .computeIfAbsent(judged.pair().newer(), unused -> amount)
                            .equals(amount)
                    && replaced.add(older)) {
                links.add(linkOf(judged.pair().newer(), older, judged.chance()));
            }
        }
        return links;
    }

    private static Link linkOf(Stated newer, Stated older, double chance) {
        Message reason = Message.of(
                "facts.alike",
                Quote.of(older.with(older.value())),
                Quote.of(newer.with(newer.value())),
                older.value(),
                newer.value());
        return Link.inferred(
                newer.claim(), older.claim(), Relation.SUPERSEDES, Math.min(chance, MOST_CONFIDENCE), reason);
    }
}
