package ghostlight.review;

import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** The greatest size of a packet. It is in bytes, which track a model's tokens alike in English and Chinese. */
public record Budget(int kilobytes) {
    public static final int LEAST = 8;
    public static final int MOST = 4000;
    public static final Budget DEFAULT = new Budget(300);

    public Budget {
        if (kilobytes < LEAST || kilobytes > MOST) {
            throw new GhostlightException(Message.of("review.badBudget", kilobytes, LEAST, MOST));
        }
    }

    int bytes() {
        return kilobytes * 1000;
    }

    /** What is left for memories. */
    int room() {
        return bytes() - Prompt.BYTES - Listing.FRAME_BYTES;
    }

    /** About half of a packet that was too large, unless there is no smaller size. */
    static Optional<Budget> below(Packet packet) {
        return packet.bytes() <= LEAST * 1000
                ? Optional.empty()
                : Optional.of(new Budget(Math.max(LEAST, packet.bytes() / 2000)));
    }

    static int bytesOf(String text) {
        return text.getBytes(StandardCharsets.UTF_8).length;
    }
}
