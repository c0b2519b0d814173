package ghostlight.store;

import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.text.Lines;
import java.util.ArrayList;
import java.util.List;

/** The faults of one file of records, each with its line. Only the first few are spelled out. */
public final class Problems {
    private static final int MAX_NAMED = 50;
    private static final int MAX_DAMAGED = 10_000;

    private final String file;
    private final Lines lines;
    private final List<Message> named = new ArrayList<>();
    private int count;
    private int damaged;

    public Problems(String file, Lines lines) {
        this.file = file;
        this.lines = lines;
    }

    public void add(int offset, Message cause) {
        if (++count <= MAX_NAMED) {
            named.add(Message.of(
                    "store.atLine",
                    file,
                    lines.number(Math.min(offset, lines.text().length())),
                    cause));
        }
    }

    /** A record that cannot be read, and stays in the file as it is. */
    public void skip(int offset, Message cause) {
        add(offset, Message.of("store.skipped", cause));
        if (++damaged > MAX_DAMAGED) {
            throw new GhostlightException(Message.of("store.tooDamaged", named.get(0), MAX_DAMAGED));
        }
    }

    /** Throws {@link GhostlightException} with the first fault, if there are faults and no records. */
    public void requireReadable(List<?> records) {
        if (records.isEmpty() && !named.isEmpty()) {
            throw new GhostlightException(Message.of("store.nothingReadable", named.get(0)));
        }
    }

    public List<Message> messages() {
        List<Message> messages = new ArrayList<>(named);
        if (count > MAX_NAMED) {
            messages.add(Message.of("store.moreProblems", file, count - MAX_NAMED));
        }
        return messages;
    }
}
