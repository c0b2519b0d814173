package ghostlight.ui.shared;

import ghostlight.i18n.Messages;
import ghostlight.model.Finding;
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
        return Messages.text(
                switch (severity) {
                    case HIGH -> "ui.severity.high";
                    case MEDIUM -> "ui.severity.medium";
                    case LOW -> "ui.severity.low";
                });
    }

    /** A rule that the window does not know goes by its id. */
    public static String ofRule(String rule) {
        return switch (rule) {
            case "ghost-memory" -> Messages.text("ui.rule.ghostMemory");
            case "conflict" -> Messages.text("ui.rule.conflict");
            case "stale-mention" -> Messages.text("ui.rule.staleMention");
            case "stale-answer" -> Messages.text("ui.rule.staleAnswer");
            case "misdated" -> Messages.text("ui.rule.misdated");
            case "expired" -> Messages.text("ui.rule.expired");
            case Finding.QUESTION_RULE -> Messages.text("ui.rule.unchecked");
            default -> rule;
        };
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
