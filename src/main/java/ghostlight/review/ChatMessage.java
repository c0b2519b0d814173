package ghostlight.review;

import java.util.Locale;

/** One message of a request to a chat model. */
public record ChatMessage(Role role, String text) {
    public enum Role {
        SYSTEM,
        USER,
        ASSISTANT;

        /** As a request names it. */
        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public static ChatMessage user(String text) {
        return new ChatMessage(Role.USER, text);
    }
}
