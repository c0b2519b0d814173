package ghostlight.cli.reading;

import ghostlight.app.reading.Destination;
import ghostlight.cli.Invocation;
import picocli.CommandLine.Option;

/** The options of every command that sends prompts to a model. */
public final class EndpointOptions {
    @Option(
            names = "--endpoint",
            paramLabel = "URL",
            description =
                    "An OpenAI-compatible server (or GHOSTLIGHT_ENDPOINT). Its key is read from GHOSTLIGHT_API_KEY.")
    public String address = "";

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "How long to wait for each reply (default: ${DEFAULT-VALUE}).")
    public int timeout = Destination.DEFAULT_TIMEOUT_SECONDS;

    @Option(names = "--yes", description = "Send without asking.")
    public boolean agreed;

    public Destination destination(Invocation invocation, String model) {
        return new Destination(address, model, timeout, invocation.app().environment());
    }
}
