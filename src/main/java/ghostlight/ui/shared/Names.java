package ghostlight.ui.shared;

import ghostlight.i18n.Messages;
import ghostlight.i18n.RuleNames;
import ghostlight.model.Severity;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What the window calls things, in the user's language. */
public final class Names {
    private Names() {}

    public static String of(Severity severity) {
        return RuleNames.of(severity);
    }

    public static String ofRule(String rule) {
        return RuleNames.ofRule(rule);
    }

    /** The day of a memory or a turn, written as the findings write it. */
    public static String day(@Nullable Instant time) {
        return time == null
                ? Messages.text("ui.undated")
                : LocalDate.ofInstant(time, ZoneOffset.UTC).toString();
    }

    /** A moment on this computer's clock, such as that of a write-back. */
    public static String moment(Instant time) {
        return DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM, FormatStyle.SHORT)
                .withLocale(Locale.getDefault(Locale.Category.DISPLAY))
                .format(time.atZone(ZoneId.systemDefault()));
    }
}
