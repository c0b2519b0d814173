package ghostlight.store.ledger;

import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.store.Lines;
import java.util.ArrayList;
import java.util.List;

/** The faults of one ledger file, each with its line. Only the first few are spelled out. */
final class Problems {
    private static final int MAX_NAMED = 50;
    private static final int MAX_DAMAGED = 10_000;

    private final String file;
    private final Lines lines;
    private final List<Message> named = new ArrayList<>();
    private int count;
    private int damaged;

    Problems(String file, Lines lines) {
        this.file = file;
        this.lines = lines;
    }

    void add(int offset, Message cause) {
        if (++count <= MAX_NAMED) {
            named.add(Message.of(
                    "store.atLine",
                    file,
                    lines.number(Math.min(offset, lines.text().length())),
                    cause));
        }
    }

    /** A record that cannot be read, and stays in the file as it is. */
    void skip(int offset, Message cause) {
        add(offset, Message.of("store.skipped", cause));
        if (++damaged > MAX_DAMAGED) {
            throw new GhostlightException(Message.of("store.tooDamaged", named.get(0), MAX_DAMAGED));
        }
    }

    List<Message> messages() {
        List<Message> messages = new ArrayList<>(named);
        if (count > MAX_NAMED) {
            messages.add(Message.of("store.moreProblems", file, count - MAX_NAMED));
        }
        return messages;
    }
}
