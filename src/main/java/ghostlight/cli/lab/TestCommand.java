package ghostlight.cli.lab;

import ghostlight.cli.Invocation;
import ghostlight.cli.Subcommand;
import ghostlight.lab.Recipe;
import ghostlight.lab.Suite;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "test", description = "Test a model with generated cases. No memory of yours is sent.")
final class TestCommand extends Subcommand {
    @Option(
            names = "--suite",
            split = COMMA,
            splitSynopsisLabel = ",",
            paramLabel = "binding|trust|ghost",
            description = "The suites to run (default: all).")
    List<Suite> suites = new ArrayList<>();

    @Option(
            names = "--samples",
            paramLabel = "N",
            description = "Answers for each condition, rounded up to a multiple of 3 (default: ${DEFAULT-VALUE}).")
    int samples = Recipe.SAMPLES;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The same seed gives the same cases (default: ${DEFAULT-VALUE}).")
    long seed = 1;

    @Option(
            names = "--lines",
            paramLabel = "N",
            description = "The length of a list of updates (default: ${DEFAULT-VALUE}).")
    int lines = Recipe.LINES;

    @Option(
            names = "--operations",
            paramLabel = "N",
            description = "The length of an operation log (default: ${DEFAULT-VALUE}).")
    int operations = Recipe.OPERATIONS;

    @Option(
            names = "--language",
            paramLabel = "en|zh",
            description = "The language of the cases (default: the system's).")
    String language = Recipe.languageFor(Locale.getDefault(Locale.Category.DISPLAY));

    @Mixin
    final NewRun run = new NewRun();

    @Override
    protected int run(Invocation invocation) {
        Recipe recipe = new Recipe(
                suites.isEmpty() ? List.of(Suite.values()) : suites, samples, seed, lines, operations, language);
        return run.start(invocation, () -> invocation.app().lab().test(recipe, invocation.progress()));
    }
}
