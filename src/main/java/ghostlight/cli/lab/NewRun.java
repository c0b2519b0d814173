package ghostlight.cli.lab;

import ghostlight.app.Lab;
import ghostlight.app.reading.Destination;
import ghostlight.cli.Invocation;
import ghostlight.lab.Experiment;
import java.util.function.Supplier;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of a command that starts a run. */
final class NewRun {
    @Option(names = "--model", paramLabel = "NAME", description = "The model to ask (or GHOSTLIGHT_LLM_MODEL).")
    String model = "";

    @Option(
            names = "--max-tokens",
            paramLabel = "N",
            description =
                    "The longest answer, thinking included; a longer one counts as cut off (default: ${DEFAULT-VALUE}).")
    int maxTokens = Lab.DEFAULT_MAX_TOKENS;

    @Mixin
    final Sending sending = new Sending();

    int start(Invocation invocation, Supplier<Experiment> experiment) {
        Destination destination = sending.endpoint.destination(invocation, model);
        return sending.send(
                invocation, invocation.app().lab().draft(experiment.get(), destination, maxTokens), destination);
    }
}
