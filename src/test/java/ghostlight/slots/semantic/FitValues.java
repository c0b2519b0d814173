package ghostlight.slots.semantic;

import ghostlight.model.Memory;
import ghostlight.model.Progress;
import ghostlight.onnx.LocalModels;
import ghostlight.slots.facts.Cases;
import ghostlight.slots.facts.FactsEngine;
import ghostlight.slots.odds.Regression;
import ghostlight.slots.odds.Regression.Example;
import ghostlight.slots.odds.Weights;
import ghostlight.slots.semantic.index.Scorers;
import ghostlight.slots.semantic.values.ValuePair;
import ghostlight.slots.semantic.values.ValuePairs;
import ghostlight.slots.semantic.values.ValueSign;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Fits the weights of new values on the project's invented cases, and reports how they do on each file of cases when it
 * is left out. Each file is one store, so that its cases are each other's distractors.
 *
 * <p>Arguments: the folder of the models, and the folder to write {@code quick.txt} and {@code full.txt} in.
 */
public final class FitValues {
    private static final List<String> FILES = List.of(
            "figures.txt",
            "turns.txt",
            "chats.txt",
            "chats-aside.txt",
            "chats-history.txt",
            "chats-long.txt",
            "chats-varied.txt",
            "journal.txt",
            "journal-busy.txt");
    /** The cases of this file reuse their subjects, so that a pair from two of them is not known to be wrong. */
    private static final String REPETITIVE = "figures.txt";

    private static final double SHRINKAGE = 0.25;

    private record Labelled(String file, ValuePair pair, boolean replaces) {}

    private FitValues() {}

    public static void main(String[] arguments) throws IOException {
        List<Labelled> all = new ArrayList<>();
        try (LocalModels models = new LocalModels(Path.of(arguments[0]))) {
            for (String file : FILES) {
                for (Scorers scorers : Scorers.in(models)) {
                    all.addAll(labelled(file, Cases.pooled(file), scorers));
                }
            }
        }
        fit(all, sign -> !sign.needsEntailment(), Path.of(arguments[1], "quick.txt"));
        all.removeIf(one -> !one.pair().examined());
        fit(all, sign -> true, Path.of(arguments[1], "full.txt"));
    }

    private static List<Labelled> labelled(String file, Cases.Pool pool, Scorers scorers) {
        List<ValuePair> pairs = ValuePairs.in(
                new FactsEngine().dossierOf(pool.memories(), Progress.NONE), List.of(), scorers, Progress.NONE);
        pairs.removeIf(pair -> file.equals(REPETITIVE)
                && !Cases.Pool.inOneCase(
                        pair.newer().said().memory().id(), olderOf(pair).id()));
        if (scorers.entailment() != null) {
            ValuePairs.examine(pairs, scorers.entailment(), Progress.NONE);
        }
        Map<Boolean, List<ValuePair>> split = pairs.stream()
                .collect(Collectors.partitioningBy(pair -> pool.replaces(
                        pair.newer().said().memory().id(), olderOf(pair).id())));
        // Labels name memories. Of a stale memory's values, the one stated most alike is taken to be the stale one.
        Stream<ValuePair> right =
                split.get(true).stream()
                        .collect(Collectors.groupingBy(pair -> olderOf(pair).id()))
                        .values()
                        .stream()
                        .map(same -> same.stream()
                                .max(Comparator.comparing(FitValues::likeness))
                                .orElseThrow());
        return Stream.concat(
                        right.map(pair -> new Labelled(file, pair, true)),
                        split.get(false).stream().map(pair -> new Labelled(file, pair, false)))
                .toList();
    }

    private static double likeness(ValuePair pair) {
        Map<ValueSign, Double> signs = pair.signs();
        return signs.get(ValueSign.LIKE_TOPIC) + signs.get(ValueSign.SHARED_SUBJECT) - signs.get(ValueSign.NAME) / 2;
    }

    private static Memory olderOf(ValuePair pair) {
        return pair.older().said().memory();
    }

    private static void fit(List<Labelled> all, Predicate<ValueSign> used, Path file) throws IOException {
        List<ValueSign> signs = Stream.of(ValueSign.values()).filter(used).toList();
        List<Labelled> chosen = new ArrayList<>();
        double loss = 0;
        for (String left : FILES) {
            Weights<ValueSign> weights =
                    fit(all.stream().filter(one -> !one.file().equals(left)).toList(), signs);
            for (Labelled one :
                    all.stream().filter(each -> each.file().equals(left)).toList()) {
                double chance = weights.chanceOf(one.pair().signs());
                loss -= Math.log(one.replaces() ? chance : 1 - chance);
                if (chance >= 0.5) {
                    chosen.add(one);
                }
            }
        }
        long right = chosen.stream().filter(Labelled::replaces).count();
        System.out.printf(
                Locale.ROOT,
                "%s, each file left out in turn: %d of %d found, %d wrong, among %d pairs; log loss %.1f%n",
                file.getFileName(),
                right,
                all.stream().filter(Labelled::replaces).count(),
                chosen.size() - right,
                all.size(),
                loss);
        Regression.write(fit(all, signs), FitValues.class, file);
    }

    /** Few examples must not teach that likeness speaks against a link, or a difference for it. */
    private static int leaning(ValueSign sign) {
        return switch (sign) {
            case TALLY, CALENDAR, NAME, SAME_PERIOD -> 0;
            case OTHER_UNIT, OTHER_MODIFIER, OTHER_NAME, OTHER_VALUES_DIFFER, STILL_DISAGREES -> -1;
            case NEWER_PAST, OLDER_PAST, EPISODE, GOAL_AND_FACT, ONE_WORD_APART, TWO_DATES -> -1;
            default -> 1;
        };
    }

    private static Weights<ValueSign> fit(List<Labelled> labelled, List<ValueSign> signs) {
        return Regression.fit(
                labelled.stream()
                        .map(one -> new Example<>(one.pair().signs(), one.replaces() ? 1 : 0, 1))
                        .toList(),
                signs,
                FitValues::leaning,
                SHRINKAGE);
    }
}
