package ghostlight.drawing.timeline;

import ghostlight.drawing.Words;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Names a moment on the axis no more exactly than it takes to tell it from its neighbours. */
final class DateLabels {
    private DateLabels() {}

    /** @param written the moment named just before it, whose day need not be said again */
    static String of(List<Instant> knots, int index, @Nullable Instant written) {
        Instant knot = knots.get(index);
        String day = Words.day(knot);

        boolean sharesItsDay = (index > 0 && Words.day(knots.get(index - 1)).equals(day))
                || (index + 1 < knots.size() && Words.day(knots.get(index + 1)).equals(day));
        if (!sharesItsDay) {
            return day;
        }
        String moment = Words.moment(knot);
        boolean dayIsSaid = written != null && Words.day(written).equals(day) && !moment.equals(day);
        return dayIsSaid ? moment.substring(day.length() + 1) : moment;
    }
}
