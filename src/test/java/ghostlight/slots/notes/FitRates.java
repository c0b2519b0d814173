package ghostlight.slots.notes;

import ghostlight.model.Link;
import ghostlight.model.Memory;
import ghostlight.model.Relation;
import ghostlight.slots.notes.odds.Ground;
import ghostlight.slots.notes.odds.Odds;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Measures how often the links of each ground were right. */
final class FitRates {
    /** Each ground starts with this many links, at a rate between even odds and that of its relation, so that a few cannot make it certain. */
    private static final double PRIOR_LINKS = 4;

    private static final double EVEN = 0.5;

    /** A link that the labels speak of. */
    record Trial(Ground ground, boolean right) {}

    private FitRates() {}

    static List<Trial> trialsOf(List<Link> links, LabelledStore store) {
        Map<String, Memory> memories =
                store.memories().stream().collect(Collectors.toMap(Memory::id, memory -> memory));
        List<Trial> trials = new ArrayList<>();
        for (Link link : links) {
            Memory older = memories.get(link.older().memoryId());
            Memory newer = memories.get(link.newer().memoryId());
            if (store.judges(older) && !store.isArguable(older)) {
                Ground ground = Stream.of(Ground.values())
                        .filter(one -> one.explains(link))
                        .findFirst()
                        .orElseThrow();
                trials.add(new Trial(ground, fits(link.relation(), store.isStale(older), store.isStale(newer))));
            }
        }
        return trials;
    }

    /** The labels name stale lines only, so a link counts as right where they agree with it. */
    private static boolean fits(Relation relation, boolean olderIsStale, boolean newerIsStale) {
        return switch (relation) {
            case SUPERSEDES -> olderIsStale;
            case CONFLICTS -> olderIsStale || newerIsStale;
            default -> olderIsStale == newerIsStale;
        };
    }

    static Map<Ground, Double> fit(List<Trial> trials) {
        Map<Ground, Double> rates = new EnumMap<>(Ground.class);
        for (Ground ground : Ground.values()) {
            double ofRelation = rate(trials, trial -> trial.ground().relation() == ground.relation(), EVEN);
            rates.put(
                    ground,
                    Math.min(Odds.SUREST, rate(trials, trial -> trial.ground() == ground, (EVEN + ofRelation) / 2)));
        }
        return rates;
    }

    private static double rate(List<Trial> trials, Predicate<Trial> counted, double prior) {
        return (trials.stream().filter(counted).filter(Trial::right).count() + prior * PRIOR_LINKS)
                / (trials.stream().filter(counted).count() + PRIOR_LINKS);
    }

    static String text(List<Trial> trials) {
        StringBuilder text = new StringBuilder(
                "# Written by FitWeights: a ground, its confidence, and how many of its links were right.\n");
        fit(trials).forEach((ground, rate) -> {
            List<Trial> own =
                    trials.stream().filter(trial -> trial.ground() == ground).toList();
            text.append(String.format(
                    Locale.ROOT,
                    "%s %.2f %d/%d\n",
                    ground,
                    rate,
                    own.stream().filter(Trial::right).count(),
                    own.size()));
        });
        return text.toString();
    }
}
