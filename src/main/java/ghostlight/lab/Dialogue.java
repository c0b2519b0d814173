package ghostlight.lab;

import ghostlight.review.ChatMessage;
import java.util.ArrayList;
import java.util.List;

/** A request's messages, in the only order that some models take: the notes, then user and assistant by turns. */
final class Dialogue {
    private Dialogue() {}

    static List<ChatMessage> of(String notes, List<ChatMessage> turns) {
        List<ChatMessage> messages = new ArrayList<>();
        for (ChatMessage turn : turns) {
            int last = messages.size() - 1;
            if (last >= 0 && messages.get(last).role() == turn.role()) {
                messages.set(
                        last, new ChatMessage(turn.role(), messages.get(last).text() + "\n\n" + turn.text()));
            } else if (last >= 0 || turn.role() == ChatMessage.Role.USER) {
                messages.add(turn);
            }
        }
        messages.add(0, new ChatMessage(ChatMessage.Role.SYSTEM, notes));
        return List.copyOf(messages);
    }
}
