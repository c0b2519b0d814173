package ghostlight.slots.semantic;

import ghostlight.model.Link;
import ghostlight.model.Message;
import ghostlight.model.Progress;
import ghostlight.model.Relation;
import ghostlight.onnx.Entailment;
import ghostlight.slots.facts.Dossier;
import ghostlight.slots.facts.odds.Odds;
import ghostlight.slots.facts.prose.Quote;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Links a value to the later one that gives the same thing another value, where the word rules have not. */
final class NewValues {
    /** Bounds the entailment model's time in proportion to the scope. */
    private static final int MEMORIES_PER_EXAMINATION = 3;

    /** The clear cases are the word rules'. Of those that are left, even the likeliest are right only this often. */
    private static final double MOST_CONFIDENCE = 0.75;

    private record Judged(ValuePair pair, double chance) {}

    private NewValues() {}

    static List<Link> in(Dossier dossier, WordLinks known, Scorers scorers, ValueOdds odds, Progress progress) {
        List<ValuePair> open = ValuePairs.in(dossier, known, scorers, progress).stream()
                .filter(known::leaveOpen)
                .toList();
        Entailment entailment = scorers.entailment();
        if (entailment != null) {
            List<ValuePair> likeliest = surestFirst(open, odds, ValueOdds.WORTH_EXAMINING).stream()
                    .limit(1 + dossier.memories().size() / MEMORIES_PER_EXAMINATION)
                    .map(Judged::pair)
                    .toList();
            ValuePair.examine(likeliest, entailment, progress);
        }
        return linksOf(surestFirst(open, odds, Odds.SURE_ENOUGH));
    }

    private static List<Judged> surestFirst(List<ValuePair> pairs, ValueOdds odds, double leastChance) {
        return pairs.stream()
                .map(pair -> new Judged(pair, odds.chanceOf(pair)))
                .filter(judged -> judged.chance() >= leastChance)
                .sorted(Comparator.comparingDouble(Judged::chance).reversed())
                .toList();
    }

    /** A memory gets one successor, and a value's predecessors all state the same amount. */
    private static List<Link> linksOf(List<Judged> surestFirst) {
        Set<String> replaced = new HashSet<>();
        Map<Stated, String> formerAmounts = new HashMap<>();
        List<Link> links = new ArrayList<>();
        for (Judged judged : surestFirst) {
            Stated newer = judged.pair().newer();
            Stated older = judged.pair().older();
            String amount = older.figure().amount();
            if (formerAmounts.computeIfAbsent(newer, unused -> amount).equals(amount)
                    && replaced.add(older.memoryId())) {
                links.add(linkOf(newer, older, judged.chance()));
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
