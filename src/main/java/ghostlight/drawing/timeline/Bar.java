package ghostlight.drawing.timeline;

import ghostlight.drawing.SlotValue;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A value's stay, from and to positions on the {@link TimeScale}. */
record Bar(SlotValue value, double start, double end) {
    /** One for each value. {@code last} is the position that values which still hold run up to. */
    static List<Bar> of(List<SlotValue> values, List<Start> starts, TimeScale scale, double last) {
        double[] begins = starts.stream().mapToDouble(scale::at).toArray();
        List<Bar> bars = new ArrayList<>();
        for (SlotValue value : values) {
            double start = begins[value.index()];
            double end = value.period().replaced() ? replacedAt(value, begins, scale) : last;
            bars.add(new Bar(value, start, Math.max(start, end)));
        }
        return bars;
    }

    private static double replacedAt(SlotValue value, double[] begins, TimeScale scale) {
        double start = begins[value.index()];
        Instant until = value.period().until();
        if (until != null && scale.at(until) > start) {
            return scale.at(until);
        }
        return Arrays.stream(begins, value.index() + 1, begins.length)
                .filter(begin -> begin > start)
                .findFirst()
                .orElse(start);
    }
}
