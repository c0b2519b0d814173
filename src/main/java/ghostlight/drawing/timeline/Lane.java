package ghostlight.drawing.timeline;

import ghostlight.drawing.SlotValue;
import ghostlight.model.Query;
import ghostlight.model.Slot;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One slot's rows of values, and below them its lines of mentions and of queries. */
record Lane(Slot slot, List<SlotValue> values, List<Row> rows, List<List<Tick>> tickLines) {
    static final double TITLE = 24;
    static final double ROW = 30;
    static final double TICK_LINE = 20;
    static final double PADDING = 5;

    static Lane of(Slot slot, List<Start> starts, List<Query> queries, TimeScale scale) {
        List<SlotValue> values = SlotValue.of(slot);
        Map<Boolean, List<Tick>> ticks = queries.stream()
                .flatMap(query -> Tick.of(slot, query))
                .collect(Collectors.partitioningBy(tick -> tick.mention() == null));
        List<List<Tick>> lines = Stream.of(false, true)
                .map(isQuery -> ticks.getOrDefault(isQuery, List.of()))
                .filter(line -> !line.isEmpty())
                .toList();
        return new Lane(slot, values, Row.arrange(Bar.of(values, starts, scale, 1)), lines);
    }

    /** Without a title. */
    double height() {
        return rows.size() * ROW + tickLines.size() * TICK_LINE + 2 * PADDING;
    }

    Stream<Tick> ticks() {
        return tickLines.stream().flatMap(List::stream);
    }

    Stream<Bar> bars() {
        return rows.stream().flatMap(row -> row.bars().stream());
    }
}
