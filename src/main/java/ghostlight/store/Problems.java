package ghostlight.store;

import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.text.Lines;
import java.util.List;

/** The faults of one file of records, found by their offsets. With too many, or nothing else, the file does not open. */
public final class Problems {
    private static final int MAX_DAMAGED = 10_000;

    private final Lines lines;
    private final Warnings warnings;
    private int damaged;

    public Problems(String file, Lines lines) {
        this.lines = lines;
        this.warnings = new Warnings(file);
    }

    public void add(int offset, Message cause) {
        warnings.atLine(lines.number(Math.min(offset, lines.text().length())), cause);
    }

    /** A record that cannot be read, and stays in the file as it is. */
    public void skip(int offset, Message cause) {
        add(offset, Message.of("store.skipped", cause));
        if (++damaged > MAX_DAMAGED) {
            throw new GhostlightException(
                    Message.of("store.tooDamaged", messages().get(0), MAX_DAMAGED));
        }
    }

    /** Throws {@link GhostlightException} with the first fault, if there are faults and no records. */
    public void requireReadable(List<?> records) {
        if (records.isEmpty() && !messages().isEmpty()) {
            throw new GhostlightException(
                    Message.of("store.nothingReadable", messages().get(0)));
        }
    }

    public List<Message> messages() {
        return warnings.messages();
    }
}
