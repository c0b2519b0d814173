package ghostlight.transcript;

import ghostlight.model.Conversation;
import ghostlight.model.Message;
import java.util.ArrayList;
import java.util.List;

/** What one file held. {@code turnsLetGo} counts its oldest turns, which gave way to the {@link Budget}. */
record FileRead(List<Conversation> conversations, List<Message> warnings, long turnsLetGo) {
    long weight() {
        return conversations.stream()
                .mapToLong(conversation -> Budget.weightOf(conversation.turns()))
                .sum();
    }

    /** Without the first turns of each conversation, whose numbers begin at {@code from} in {@code cuts}. */
    FileRead cut(int[] cuts, int from) {
        List<Conversation> kept = new ArrayList<>();
        long letGo = turnsLetGo;
        for (int i = 0; i < conversations.size(); i++) {
            Conversation whole = conversations.get(i);
            int cut = cuts[from + i];
            letGo += cut;
            if (cut < whole.turns().size()) {
                kept.add(
                        cut == 0
                                ? whole
                                : new Conversation(
                                        whole.id(),
                                        whole.scope(),
                                        whole.file(),
                                        whole.turns().subList(cut, whole.turns().size())));
            }
        }
        return new FileRead(kept, warnings, letGo);
    }
}
