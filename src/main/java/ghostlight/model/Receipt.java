package ghostlight.model;

import java.util.List;

/** A finished write-back, with what the user should know: what the host still needs, a weaker promise, a displaced write. */
public record Receipt(Transaction transaction, List<Message> notices) {
    public Receipt {
        notices = List.copyOf(notices);
    }
}
