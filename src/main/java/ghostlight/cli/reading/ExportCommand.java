package ghostlight.cli.reading;

import ghostlight.app.Session;
import ghostlight.app.reading.Packets;
import ghostlight.cli.ExitStatus;
import ghostlight.cli.Invocation;
import ghostlight.cli.StoreCommand;
import ghostlight.model.Message;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "export",
        description = "Write packets for a model to read. Each is a whole prompt. Secrets are masked.")
final class ExportCommand extends StoreCommand {
    @Option(
            names = "--out",
            required = true,
            paramLabel = "DIR",
            description = "The folder for the packets, outside STORE.")
    @Nullable
    Path out;

    @Mixin
    final PacketOptions options = new PacketOptions();

    @Override
    protected int run(Invocation invocation, Session session) {
        Packets packets = options.prepare(invocation, session);
        List<Path> files = packets.exportTo(Objects.requireNonNull(out));
        List<Integer> positions = IntStream.range(0, files.size()).boxed().toList();
        if (invocation.wantsJson()) {
            invocation.printJson(json -> json.objects("packets", positions, position -> {
                Packets.Item packet = packets.list().get(position);
                json.put("id", packet.id());
                json.put("file", files.get(position).toString());
                json.put("kilobytes", packet.kilobytes());
                json.put("memories", packet.memories());
            }));
            return ExitStatus.DONE;
        }
        positions.forEach(position -> invocation
                .console()
                .say(Message.of(
                        "reading.exported",
                        files.get(position),
                        packets.list().get(position).description())));
        invocation
                .console()
                .say(files.isEmpty() ? Message.of("reading.nothingNew.cli") : Message.of("reading.howToImport"));
        return ExitStatus.DONE;
    }
}
