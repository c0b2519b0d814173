package ghostlight.review;

import ghostlight.model.Message;
import java.util.List;
import java.util.stream.Stream;

/**
 * What came of checking replies.
 *
 * @param packetsRead ids of the packets that were answered in full
 * @param notes why each entry was dropped, and what else to know
 */
public record Checked(int kept, int dropped, List<String> packetsRead, List<Message> notes) {
    public static final Checked NOTHING = new Checked(0, 0, List.of(), List.of());

    public Checked {
        packetsRead = List.copyOf(packetsRead);
        notes = List.copyOf(notes);
    }

    static Checked note(Message note) {
        return new Checked(0, 0, List.of(), List.of(note));
    }

    public Checked plus(Checked other) {
        return new Checked(
                kept + other.kept,
                dropped + other.dropped,
                Stream.concat(packetsRead.stream(), other.packetsRead.stream())
                        .distinct()
                        .toList(),
                Stream.concat(notes.stream(), other.notes.stream()).toList());
    }
}
