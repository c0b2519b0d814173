package ghostlight.drawing.timeline;

import ghostlight.drawing.Words;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Names a moment on the axis no more exactly than it takes to tell it from its neighbours. */
final class DateLabels {
    private DateLabels() {}

    /**
     * @param written the moment named just before it, whose day need not be said again
     * @param next the first change after it that has room for a name
     */
    static String of(Instant knot, @Nullable Instant written, @Nullable Instant next) {
        String day = Words.day(knot);
        String moment = Words.moment(knot);
        if (isOn(day, written) && !moment.equals(day)) {
            return moment.substring(day.length() + 1);
        }
        return isOn(day, next) ? moment : day;
    }

    private static boolean isOn(String day, @Nullable Instant time) {
        return time != null && Words.day(time).equals(day);
    }
}
