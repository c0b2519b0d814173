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
    @Mixin
    final EndpointOptions endpoint = new EndpointOptions();

    @Option(
            names = "--model",
            paramLabel = "NAME",
            description = "For --engine llm: the model to ask (or GHOSTLIGHT_LLM_MODEL).")
    String model = "";

    @Mixin
    final PacketOptions packetOptions = new PacketOptions();

    /** With {@code --engine llm}, has the endpoint read what is new. The audit that follows includes its answers. */
    public void readIfChosen(Invocation invocation, Session session) {
        if (session.options().engine() != EngineChoice.LLM) {
            if (!endpoint.address.isEmpty() || !model.isEmpty()) {
                throw new GhostlightException(Message.of("reading.needsLlm"));
            }
            return;
        }
        Console console = invocation.console();
        Destination destination = endpoint.destination(invocation, model);
        Packets packets = packetOptions.prepare(invocation, session);
        if (packets.list().isEmpty()) {
            console.warn(Message.of("reading.nothingNew.cli"));
            return;
        }
        Consent consent = Consent.atTerminal(console);
        consent.show(destination, packets);
        if (!endpoint.agreed) {
            consent.require(packets);
        }
        Outcome outcome = packets.sendTo(destination, invocation.progress());
        outcome.notes().forEach(console::warn);
        console.warn(outcome.summary());
    }
}
