package ghostlight.drawing.timeline;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * Maps time to a position from 0 to 1. It is even between two changes, but a stay too short to see is widened, so
 * values seconds apart and years apart fit one picture. Undated values get bands that stand for no time at all.
 */
final class TimeScale {
    /** A stretch of the axis for undated values. */
    record Band(double start, double end) {}

    private static final double LEAST_OF_EVEN_SHARE = 0.6;
    /** The latest stays matter most, so they keep room for a label however many came before. */
    private static final double[] LEAST_FOR_LATEST_OF_ONE_SLOT = {0.36, 0.18, 0.18, 0.18};

    private static final double[] LEAST_FOR_LATEST_OF_MANY = {0.2};
    private static final double MOST_FOR_ONE_OF_MANY_GAPS = 0.4;

    /** Measured against all the dated stretches together. */
    private static final double MOST_FOR_BANDS = 0.75;

    private final List<Instant> knots;
    private final int[] columns;
    private final double[] bandStarts;
    private final double[] positions;
    private final double[] leastForLatest;
    private final List<Band> bands;
    private final int steps;
    private boolean even = true;

    /** @param times those, beside the starts, that must have a place on the axis; never empty */
    TimeScale(Collection<Start> starts, Collection<Instant> times, boolean oneSlot) {
        leastForLatest = oneSlot ? LEAST_FOR_LATEST_OF_ONE_SLOT : LEAST_FOR_LATEST_OF_MANY;
        Set<Instant> sorted = new TreeSet<>(times);
        starts.stream().map(Start::time).filter(Objects::nonNull).forEach(sorted::add);
        knots = List.copyOf(sorted);
        columns = new int[knots.size()];
        for (Start start : starts) {
            int knot = knotOf(start);
            columns[knot] = Math.max(columns[knot], start.column() + 1);
        }
        bandStarts = new double[knots.size()];
        positions = new double[knots.size()];
        spread();
        bands = IntStream.range(0, knots.size())
                .filter(i -> columns[i] > 0)
                .mapToObj(i -> new Band(bandStarts[i], positions[i]))
                .toList();
        steps = knots.size() + Arrays.stream(columns).sum();
    }

    private void spread() {
        int gaps = knots.size() - 1;
        double[] widths = IntStream.range(0, gaps).mapToDouble(this::widthOfGap).toArray();
        double dated = Arrays.stream(widths).sum();
        int allColumns = Arrays.stream(columns).sum();
        double column = gaps == 0 ? 1 : dated * MOST_FOR_BANDS / Math.max(Math.min(gaps, 3), allColumns);
        double total = Math.max(dated + column * allColumns, Double.MIN_NORMAL);
        double reached = 0;
        for (int i = 0; i < knots.size(); i++) {
            bandStarts[i] = reached / total;
            reached += column * columns[i];
            positions[i] = reached / total;
            reached += i < gaps ? widths[i] : 0;
        }
    }

    private double widthOfGap(int gap) {
        int gaps = knots.size() - 1;
        double share = seconds(knots.get(gap), knots.get(gap + 1)) / seconds(knots.get(0), knots.get(gaps));
        int fromEnd = gaps - 1 - gap;
        double least =
                Math.max(LEAST_OF_EVEN_SHARE / gaps, fromEnd < leastForLatest.length ? leastForLatest[fromEnd] : 0);
        double most = gaps > LEAST_FOR_LATEST_OF_ONE_SLOT.length ? MOST_FOR_ONE_OF_MANY_GAPS : 1;
        even &= least <= share && share <= most;
        return Math.max(least, Math.min(share, most));
    }

    double at(Start start) {
        int knot = knotOf(start);
        if (!start.undated()) {
            return positions[knot];
        }
        return bandStarts[knot] + (positions[knot] - bandStarts[knot]) * start.column() / columns[knot];
    }

    double at(Instant time) {
        int found = Collections.binarySearch(knots, time);
        if (found >= 0) {
            return positions[found];
        }
        int next = -found - 1;
        if (next == 0 || next == knots.size()) {
            return positions[Math.max(0, next - 1)];
        }
        double share = seconds(knots.get(next - 1), time) / seconds(knots.get(next - 1), knots.get(next));
        return positions[next - 1] + share * (bandStarts[next] - positions[next - 1]);
    }

    /** The time at a position. It snaps to a change within {@code reach}, and in a long stay to the start of a day. */
    Instant timeAt(double position, double reach) {
        int found = Arrays.binarySearch(positions, position);
        int next = Math.min(found >= 0 ? found : -found - 1, knots.size() - 1);
        if (next == 0 || position >= Math.min(bandStarts[next], positions[next] - reach)) {
            return knots.get(next);
        }
        Instant start = knots.get(next - 1);
        if (position <= positions[next - 1] + reach) {
            return start;
        }
        double share = (position - positions[next - 1]) / (bandStarts[next] - positions[next - 1]);
        Instant time = start.plusSeconds((long) (share * seconds(start, knots.get(next))));
        Instant day = time.truncatedTo(ChronoUnit.DAYS);
        return day.isAfter(start) ? day : time;
    }

    /** The middle of the first column of the band before every date. */
    double undated() {
        return positions[0] / Math.max(1, columns[0]) / 2;
    }

    /** The times at which something changed, in order. */
    List<Instant> knots() {
        return knots;
    }

    List<Band> bands() {
        return bands;
    }

    /** Equal lengths stand for equal times. */
    boolean even() {
        return even;
    }

    /** The number of stretches that a person may want to tell apart. */
    int steps() {
        return steps;
    }

    private int knotOf(Start start) {
        return Collections.binarySearch(knots, start.timeOr(knots.get(0)));
    }

    private static double seconds(Instant from, Instant to) {
        Duration between = Duration.between(from, to);
        return between.toSeconds() + between.toNanosPart() / 1e9;
    }
}
