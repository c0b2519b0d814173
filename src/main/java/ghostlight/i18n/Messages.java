package ghostlight.i18n;

import ghostlight.language.Secrets;
import ghostlight.model.Message;
import java.text.MessageFormat;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.ResourceBundle;

/** Puts messages into English or Simplified Chinese, with secrets masked. */
public final class Messages {
    private static final ResourceBundle.Control NO_FALLBACK =
            ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES);

    private Messages() {}

    /** In the user's language. */
    public static String text(String key, Object... arguments) {
        return text(Message.of(key, arguments));
    }

    public static String text(Message message) {
        return text(message, Locale.getDefault(Locale.Category.DISPLAY));
    }

    public static String text(Message message, Locale locale) {
        String bundle =
                "ghostlight.i18n." + message.key().substring(0, message.key().indexOf('.'));
        String pattern = ResourceBundle.getBundle(bundle, locale, NO_FALLBACK).getString(message.key());
        if (message.arguments().isEmpty()) {
            return pattern;
        }
        Object[] arguments = message.arguments().stream()
                .map(argument -> shown(argument, locale))
                .toArray();
        return new MessageFormat(pattern, locale).format(arguments);
    }

    private static Object shown(Object argument, Locale locale) {
        if (argument instanceof Message nested) {
            return text(nested, locale);
        }
        if (argument instanceof Instant instant) {
            return LocalDate.ofInstant(instant, ZoneOffset.UTC).toString();
        }
        if (argument instanceof String words) {
            return Secrets.mask(words);
        }
        return argument instanceof Number ? argument : argument.toString();
    }
}
