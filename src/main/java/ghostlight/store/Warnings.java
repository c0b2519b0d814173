package ghostlight.store;

import ghostlight.model.Message;
import ghostlight.text.TimeColumn;
import java.util.ArrayList;
import java.util.List;

/** The faults of one file or table. Only the first few are spelled out, and the rest are counted. */
public final class Warnings {
    private static final int MAX_NAMED = 50;
    private static final int MAX_QUOTED = 60;

    private final String source;
    private final List<Message> named = new ArrayList<>();
    private int count;

    public Warnings(String source) {
        this.source = source;
    }

    /** A value from the store, short enough for a message. */
    public static String shortened(String value) {
        return value.length() > MAX_QUOTED ? value.substring(0, MAX_QUOTED) + "…" : value;
    }

    /** Why the column does not read that value as a time. */
    public static Message badTime(TimeColumn column, String value) {
        return Message.of(column.isAmbiguous(value) ? "store.ambiguousDate" : "store.badDate", shortened(value));
    }

    public void atLine(int line, Message cause) {
        add(Message.of("store.atLine", source, line, cause));
    }

    public void atRow(int row, Message cause) {
        add(Message.of("store.atRow", source, row, cause));
    }

    public List<Message> messages() {
        List<Message> messages = new ArrayList<>(named);
        if (count > MAX_NAMED) {
            messages.add(Message.of("store.moreProblems", source, count - MAX_NAMED));
        }
        return messages;
    }

    private void add(Message warning) {
        if (++count <= MAX_NAMED) {
            named.add(warning);
        }
    }
}
