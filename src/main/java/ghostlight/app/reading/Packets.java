package ghostlight.app.reading;

import ghostlight.model.GhostlightException;
import ghostlight.model.Keys;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Progress;
import ghostlight.review.EndpointReading;
import ghostlight.review.Packet;
import ghostlight.review.Review;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Packets that are ready for a reader. What {@link #list} shows is exactly what is exported or sent. */
public final class Packets {
    /**
     * One packet.
     *
     * @param files those whose memories it asks about
     * @param evidenceFiles how many other files it quotes from
     */
    public record Item(String id, String text, int kilobytes, int memories, List<String> files, int evidenceFiles) {
        public Message description() {
            Message first = files.size() == 1
                    ? Message.of("reading.file", files.get(0))
                    : Message.of("reading.files", files.get(0), files.size() - 1);
            return Message.of("reading.packet", first, memories, evidenceFiles, kilobytes);
        }
    }

    private final Review review;
    private final Review.Plan plan;
    private final Path store;
    private final List<Item> items;

    Packets(Review review, Review.Plan plan, Path store) {
        this.review = review;
        this.plan = plan;
        this.store = store;
        this.items = plan.packets().stream().map(Packets::itemOf).toList();
    }

    public List<Item> list() {
        return items;
    }

    /** What the packets leave out. */
    public List<Message> notices() {
        return plan.tooLong() == 0 ? List.of() : List.of(Message.of("reading.tooLong", plan.tooLong()));
    }

    /** Writes a file for each, in place of the packets that an earlier export of this store left there. */
    public List<Path> exportTo(Path folder) {
        String prefix = "packet-" + Keys.of("", store.toString()).substring(0, 6) + "-";
        try {
            if (realPathOf(folder.toAbsolutePath().normalize()).startsWith(store.toRealPath())) {
                throw new GhostlightException(Message.of("reading.insideStore", folder));
            }
            Files.createDirectories(folder);
            try (DirectoryStream<Path> earlier = Files.newDirectoryStream(folder, prefix + "*.md")) {
                for (Path file : earlier) {
                    if (isExported(file)) {
                        Files.delete(file);
                    }
                }
            }
            List<Path> files = new ArrayList<>();
            for (Item item : items) {
                String name = String.format(Locale.ROOT, "%s%03d.md", prefix, files.size() + 1);
                files.add(Files.writeString(folder.resolve(name), item.text()));
            }
            return files;
        } catch (IOException e) {
            throw new GhostlightException(Message.of("models.cannotWrite", folder, e.toString()), e);
        }
    }

    /** Sends them. Call it only once a person has seen {@link Destination#describe} and agreed. */
    public Outcome sendTo(Destination destination, Progress progress) {
        EndpointReading.Result result = EndpointReading.run(review, plan.packets(), destination.client(), progress);
        return Outcome.of(result.checked(), result.unread(), List.of());
    }

    static boolean isExported(Path file) {
        return file.getFileName().toString().matches("packet-[0-9a-f]{6}-\\d+\\.md");
    }

    private static Path realPathOf(Path path) throws IOException {
        Path parent = path.getParent();
        return parent == null || Files.exists(path)
                ? path.toRealPath()
                : realPathOf(parent).resolve(path.getFileName());
    }

    private static Item itemOf(Packet packet) {
        List<String> files = filesOf(packet.subjects()).toList();
        int others = (int)
                filesOf(packet.evidence()).filter(file -> !files.contains(file)).count();
        return new Item(
                packet.id(),
                packet.text(),
                (packet.bytes() + 999) / 1000,
                packet.subjects().size(),
                files,
                others);
    }

    private static Stream<String> filesOf(List<Memory> memories) {
        return memories.stream().map(memory -> memory.place().file()).distinct();
    }
}
