package ghostlight.lab;

import ghostlight.review.ChatMessage;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One request.
 *
 * @param sample the case that it was made from; trials of one case are not independent
 * @param layers for a ghost-memory question, how the bank and retrieval did
 */
public record Trial(
        Condition condition,
        int sample,
        List<ChatMessage> messages,
        AnswerKey key,
        @Nullable Layers layers) {
    /**
     * What went right before the model was asked.
     *
     * @param bank the records that the question rests on have their right roles
     * @param retrieval the right record came first
     */
    public record Layers(boolean bank, boolean retrieval) {}

    Trial(Condition condition, int sample, String prompt, AnswerKey key) {
        this(condition, sample, List.of(ChatMessage.user(prompt)), key, null);
    }

    /** Its messages as one text, for a person to read. */
    public String prompt() {
        return messages.stream()
                .map(message ->
                        (messages.size() == 1 ? "" : "[" + message.role().id() + "]\n") + message.text())
                .collect(Collectors.joining("\n\n"));
    }
}
