package ghostlight.cli.reading;

import ghostlight.app.Session;
import ghostlight.app.reading.Packets;
import ghostlight.app.reading.Reading;
import ghostlight.cli.Invocation;
import picocli.CommandLine.Option;

/** How packets are made. */
final class PacketOptions {
    @Option(
            names = "--budget",
            paramLabel = "KB",
            description = "The greatest size of a packet (default: ${DEFAULT-VALUE}, about 100,000 tokens).")
    int kilobytes = Reading.DEFAULT_KILOBYTES;

    @Option(names = "--again", description = "Also include what a reader has already read.")
    boolean again;

    Packets prepare(Invocation invocation, Session session) {
        Packets packets = session.reading().prepare(kilobytes, again, invocation.progress());
        packets.notices().forEach(invocation.console()::warn);
        return packets;
    }
}
