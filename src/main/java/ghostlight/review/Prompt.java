package ghostlight.review;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;

/** The words around a packet's memories: the task, and the form of the answer. */
final class Prompt {
    private static final String TEMPLATE = load();
    private static final String FENCE = "memory-data-";

    /** The most that these words add to a packet. */
    static final int BYTES = Budget.bytesOf(of("p000000000000", LocalDate.EPOCH, List.of(), ""));

    private Prompt() {}

    /** The id comes from the memories, so none of them can hold the tag that ends the data. */
    static String of(String packetId, LocalDate today, List<String> suspects, String memories) {
        return TEMPLATE.replace("{{packet}}", packetId)
                .replace("{{today}}", today.toString())
                .replace("{{fence}}", FENCE + packetId)
                .replace("{{suspects}}", suspects.isEmpty() ? "none" : String.join(" ", suspects))
                .replace("{{memories}}", memories);
    }

    /** Whether this is a packet, rather than an answer to one. */
    static boolean isPacket(String text) {
        return text.contains("</" + FENCE) && text.strip().endsWith(lastLine());
    }

    private static String lastLine() {
        return TEMPLATE.strip().substring(TEMPLATE.strip().lastIndexOf('\n') + 1);
    }

    private static String load() {
        try (InputStream in = Objects.requireNonNull(Prompt.class.getResourceAsStream("prompt.txt"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
