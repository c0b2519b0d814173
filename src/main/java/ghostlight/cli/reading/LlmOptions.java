package ghostlight.cli.reading;

import ghostlight.app.EngineChoice;
import ghostlight.app.Session;
import ghostlight.app.reading.Destination;
import ghostlight.app.reading.Outcome;
import ghostlight.app.reading.Packets;
import ghostlight.cli.Console;
import ghostlight.cli.Invocation;
import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of {@code --engine llm}. Only {@code audit} sends anything. */
public final class LlmOptions {
    @Option(
            names = "--endpoint",
            paramLabel = "URL",
            description =
                    "For --engine llm: an OpenAI-compatible server (or GHOSTLIGHT_ENDPOINT). Its key is read from GHOSTLIGHT_API_KEY.")
    String endpoint = "";

    @Option(
            names = "--model",
            paramLabel = "NAME",
            description = "For --engine llm: the model to ask (or GHOSTLIGHT_LLM_MODEL).")
    String model = "";

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "How long to wait for each reply (default: ${DEFAULT-VALUE}).")
    int timeout = Destination.DEFAULT_TIMEOUT_SECONDS;

    @Option(names = "--yes", description = "Send the packets without asking.")
    boolean yes;

    @Mixin
    final PacketOptions packetOptions = new PacketOptions();

    /** With {@code --engine llm}, has the endpoint read what is new. The audit that follows includes its answers. */
    public void readIfChosen(Invocation invocation, Session session) {
        if (session.options().engine() != EngineChoice.LLM) {
            if (!endpoint.isEmpty() || !model.isEmpty()) {
                throw new GhostlightException(Message.of("reading.needsLlm"));
            }
            return;
        }
        Console console = invocation.console();
        Destination destination =
                new Destination(endpoint, model, timeout, invocation.app().environment());
        Packets packets = packetOptions.prepare(invocation, session);
        if (packets.list().isEmpty()) {
            console.warn(Message.of("reading.nothingNew.cli"));
            return;
        }
        Consent consent = Consent.atTerminal(console);
        consent.show(destination, packets);
        if (!yes) {
            consent.require(packets);
        }
        Outcome outcome = packets.sendTo(destination, invocation.progress());
        outcome.notes().forEach(console::warn);
        console.warn(outcome.summary());
    }
}
