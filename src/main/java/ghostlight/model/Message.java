package ghostlight.model;

import java.util.List;

/**
 * Words for a person, not yet in a language. The part of {@code key} before its first dot names a bundle in
 * {@code ghostlight/i18n}. An argument is a string, a number, a date or another message.
 */
public record Message(String key, List<Object> arguments) {
    public Message {
        arguments = List.copyOf(arguments);
    }

    public static Message of(String key, Object... arguments) {
        return new Message(key, List.of(arguments));
    }
}
