package ghostlight.app.reading;

import ghostlight.model.Message;
import ghostlight.review.Checked;
import java.util.List;

/**
 * What came of checking a reader's answers.
 *
 * @param packetsRead ids of those that were answered in full
 * @param packetsUnread how many were meant for an endpoint, and are still to be read
 * @param notes why each entry was dropped, and what else to know
 * @param failures files that held no answer
 */
public record Outcome(
        int kept,
        int dropped,
        List<String> packetsRead,
        int packetsUnread,
        List<Message> notes,
        List<Message> failures) {
    static Outcome of(Checked checked, int unread, List<Message> failures) {
        return new Outcome(checked.kept(), checked.dropped(), checked.packetsRead(), unread, checked.notes(), failures);
    }

    public Message summary() {
        Message counts = Message.of("reading.outcome", kept, dropped, packetsRead.size());
        return packetsUnread == 0 ? counts : Message.of("reading.outcome.unread", counts, packetsUnread);
    }
}
