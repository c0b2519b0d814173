package ghostlight.lab;

import static ghostlight.review.ChatMessage.user;
import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.review.ChatMessage;
import ghostlight.review.ChatMessage.Role;
import java.util.List;
import org.junit.jupiter.api.Test;

class DialogueTest {
    @Test
    void theUserSpeaksFirstAndNobodySpeaksTwiceInARow() {
        List<ChatMessage> turns = List.of(agent("Hello."), user("a"), agent("b"), agent("c"), user("d"), user("e"));

        assertThat(Dialogue.of("notes", turns))
                .containsExactly(new ChatMessage(Role.SYSTEM, "notes"), user("a"), agent("b\n\nc"), user("d\n\ne"));
    }

    private static ChatMessage agent(String text) {
        return new ChatMessage(Role.ASSISTANT, text);
    }
}
