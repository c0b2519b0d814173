package ghostlight.slots.facts;

import ghostlight.model.Link;
import ghostlight.model.Progress;
import ghostlight.slots.facts.figures.FigureSign;
import ghostlight.slots.facts.figures.Figures;
import ghostlight.slots.facts.habits.Habits;
import ghostlight.slots.facts.odds.LinkSign;
import ghostlight.slots.facts.odds.Odds;
import ghostlight.slots.facts.profile.Profiles;
import ghostlight.slots.facts.tasks.Tasks;
import ghostlight.slots.facts.tastes.Tastes;
import ghostlight.slots.odds.Regression;
import ghostlight.slots.odds.Regression.Example;
import ghostlight.slots.odds.Weights;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/**
 * Fits the odds of the links between facts about people, and writes them to the resources. It first prints how often links of
 * each confidence were right in stores that were left out of the fit: by five folds, and in the files that are never fitted on.
 *
 * <p>Run it from the project's root. The arguments are {@linkplain LabelledScope#allIn sets} to add to the invented cases.
 */
public final class FitFacts<S extends Enum<S>> {
    /** The cases of each of these files have subjects of their own, so a link between two of them is wrong. */
    public static final List<String> CHATS = List.of(
            "asides.txt",
            "asides-more.txt",
            "chats.txt",
            "chats-aside.txt",
            "chats-history.txt",
            "chats-long.txt",
            "chats-sessions.txt",
            "chats-varied.txt",
            "passing.txt",
            "remarks.txt",
            "replies.txt",
            "sessions-busy.txt",
            "turns.txt",
            "journal.txt",
            "journal-busy.txt",
            "one-topic.txt");

    static final List<String> STATEMENTS = List.of(
            "look-alikes.txt", "profile.txt", "profile-zh.txt", "tastes.txt", "tasks.txt", "habits.txt", "figures.txt");

    /** Nothing is fitted on these, and no rule comes from reading their errors. */
    public static final List<String> UNREAD = List.of("asides-unread.txt", "remarks-unread.txt");

    private static final Path RESOURCES = Path.of("src/main/resources/ghostlight/slots/facts");
    private static final String INVENTED = "invented";
    private static final int FOLDS = 5;
    private static final int NO_FOLD = -1;
    private static final double SHRINKAGE = 0.4;

    /** A large set repeats its few forms of words, so it counts as no more than this many examples. */
    private static final double MOST_PER_SET = 1000;

    private record Sample<S>(String set, int fold, LabelledScope scope, Dossier dossier, List<Example<S>> examples) {}

    private final List<S> signs;
    private final ToIntFunction<S> leaning;
    private final BiFunction<Dossier, Odds<S>, List<Link>> linker;
    private final List<Sample<S>> samples = new ArrayList<>();

    private FitFacts(S[] signs, ToIntFunction<S> leaning, BiFunction<Dossier, Odds<S>, List<Link>> linker) {
        this.signs = List.of(signs);
        this.leaning = leaning;
        this.linker = linker;
    }

    public static void main(String[] sets) throws IOException {
        FitFacts<LinkSign> statements = new FitFacts<>(LinkSign.values(), FitFacts::leaning, FitFacts::statementLinks);
        FitFacts<FigureSign> figures = new FitFacts<>(
                FigureSign.values(),
                FitFacts::leaning,
                (dossier, odds) -> Figures.link(dossier.figures(), dossier.rarity(), odds));
        for (String file : CHATS) {
            statements.add(INVENTED, LabelledScope.cases(file));
            figures.add(INVENTED, List.of(LabelledScope.pooled(file)));
        }
        for (String file : STATEMENTS) {
            statements.add(INVENTED, LabelledScope.cases(file));
            figures.add(INVENTED, LabelledScope.cases(file));
        }
        for (String set : sets) {
            List<LabelledScope> scopes = LabelledScope.allIn(Path.of(set));
            statements.add(set, scopes);
            figures.add(set, scopes);
        }
        System.out.println("Links | Set | 0.5 to 0.7 | 0.7 to 0.9 | 0.9 and over");
        statements.report("Profiles, tastes, tasks and habits");
        figures.report("Figures");
        Weights<LinkSign> statementWeights = statements.fitWithout(NO_FOLD);
        Weights<FigureSign> figureWeights = figures.fitWithout(NO_FOLD);
        Reliability unread = new Reliability();
        for (String file : UNREAD) {
            LabelledScope.cases(file).forEach(scope -> unread.add(scope, statements.link(scope, statementWeights)));
            LabelledScope pool = LabelledScope.pooled(file);
            unread.add(pool, figures.link(pool, figureWeights));
        }
        System.out.println("Both | unread | " + unread);
        Regression.write(statementWeights, FitFacts.class, RESOURCES.resolve("odds/weights.txt"));
        Regression.write(figureWeights, FitFacts.class, RESOURCES.resolve("figures/weights.txt"));
    }

    private List<Link> link(LabelledScope scope, Weights<S> weights) {
        return linker.apply(new FactsEngine().dossierOf(scope.memories(), Progress.NONE), Odds.of(weights));
    }

    private static List<Link> statementLinks(Dossier dossier, Odds<LinkSign> odds) {
        return Stream.of(
                        Profiles.infer(dossier.said(Reading::facts), dossier.memories(), dossier.people(), odds)
                                .links(),
                        Tastes.link(dossier.said(Reading::tastes), dossier.rarity(), odds),
                        Tasks.link(dossier.said(Reading::tasks), dossier.rarity(), odds),
                        Habits.link(dossier.said(Reading::habits), dossier.rarity(), odds))
                .flatMap(List::stream)
                .toList();
    }

    private void add(String set, List<LabelledScope> scopes) {
        for (LabelledScope scope : scopes) {
            Dossier dossier = new FactsEngine().dossierOf(scope.memories(), Progress.NONE);
            samples.add(new Sample<>(set, samples.size() % FOLDS, scope, dossier, examplesIn(scope, dossier)));
        }
    }

    /** Runs the linker with the labels for its odds, and notes each pair that it asks about. */
    private List<Example<S>> examplesIn(LabelledScope scope, Dossier dossier) {
        List<Example<S>> examples = new ArrayList<>();
        Map<List<String>, Example<S>> right = new LinkedHashMap<>();
        List<Link> unused = linker.apply(dossier, (newer, older, shown) -> {
            List<String> pair = List.of(newer.memory().id(), older.memory().id());
            Optional<Boolean> label = scope.labels().apply(pair.get(0), pair.get(1));
            if (label.orElse(false)) {
                // Labels name memories. Of the values that two of them hold, the best matched are taken to be meant.
                right.merge(
                        pair, new Example<>(shown, 1, 1), (one, other) -> support(one) >= support(other) ? one : other);
            } else if (label.isPresent()) {
                examples.add(new Example<>(shown, 0, 1));
            }
            return label.orElse(false) ? 1 : 0;
        });
        examples.addAll(right.values());
        return examples;
    }

    private double support(Example<S> example) {
        return example.signs().entrySet().stream()
                .mapToDouble(sign -> leaning.applyAsInt(sign.getKey()) * sign.getValue())
                .sum();
    }

    private Weights<S> fitWithout(int fold) {
        Map<String, List<Example<S>>> bySet = new LinkedHashMap<>();
        samples.stream()
                .filter(sample -> sample.fold() != fold)
                .forEach(sample -> bySet.computeIfAbsent(sample.set(), set -> new ArrayList<>())
                        .addAll(sample.examples()));
        List<Example<S>> examples = new ArrayList<>();
        bySet.forEach((set, own) -> {
            double weight = set.equals(INVENTED) ? 1 : Math.min(1, MOST_PER_SET / own.size());
            own.forEach(example -> examples.add(new Example<>(example.signs(), example.target(), weight)));
        });
        return Regression.fit(examples, signs, leaning, SHRINKAGE, 0);
    }

    private void report(String name) {
        Map<String, Reliability> bySet = new LinkedHashMap<>();
        for (int fold = 0; fold < FOLDS; fold++) {
            Odds<S> odds = Odds.of(fitWithout(fold));
            for (Sample<S> sample : samples) {
                if (sample.fold() == fold) {
                    List<Link> links = linker.apply(sample.dossier(), odds);
                    Stream.of("all", sample.set())
                            .forEach(set -> bySet.computeIfAbsent(set, unused -> new Reliability())
                                    .add(sample.scope(), links));
                }
            }
        }
        bySet.forEach((set, reliability) -> System.out.println(name + " | " + set + " | " + reliability));
    }

    /** Few examples must not teach that agreement speaks against a link, or a difference for it. */
    private static int leaning(LinkSign sign) {
        return switch (sign) {
            case TASTE, TASK, HABIT -> 0;
            case WORDS_OF_CHANGE, NAMES_OLD_VALUE -> 1;
            default -> -1;
        };
    }

    private static int leaning(FigureSign sign) {
        return switch (sign) {
            case CALENDAR -> 0;
            case RULES_AGREE,
                    RULES_FIT,
                    ONE_NAMED,
                    SHARED_RARE_WORDS,
                    ONE_STORY,
                    NEAR_AMOUNT,
                    SAME_PERIOD,
                    GROWN,
                    SAME_POSSESSION,
                    BUILT_UP,
                    BOTH_FIRST_PERSON -> 1;
            default -> -1;
        };
    }
}
