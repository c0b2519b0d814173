package ghostlight.ui.shared;

import ghostlight.drawing.Words;
import ghostlight.i18n.Messages;
import ghostlight.model.Dated;
import ghostlight.model.Memory;
import ghostlight.model.Turn;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What the window calls things, in the user's language. */
public final class Names {
    private Names() {}

    public static String of(Turn.Speaker speaker) {
        return Messages.text(
                switch (speaker) {
                    case USER -> "ui.speaker.user";
                    case ASSISTANT -> "ui.speaker.agent";
                    case SYSTEM -> "ui.speaker.system";
                    case TOOL -> "ui.speaker.tool";
                });
    }

    public static String dayOf(Memory memory) {
        Dated time = memory.time();
        return day(time == null ? null : time.instant());
    }

    /** The day of a memory or a turn, written as the findings write it. */
    public static String day(@Nullable Instant time) {
        return time == null ? Messages.text("picture.undated") : Words.day(time);
    }

    /** A moment on this computer's clock, such as that of a write-back. */
    public static String moment(Instant time) {
        return DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM, FormatStyle.SHORT)
                .withLocale(Locale.getDefault(Locale.Category.DISPLAY))
                .format(time.atZone(ZoneId.systemDefault()));
    }
}
