package ghostlight.drawing.timeline;

import ghostlight.drawing.ValueState;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Bars that follow each other on one line of a lane.
 *
 * @param bars in the order of their starts, never empty
 * @param heaped they hold at the same time, and are too many for a line each
 */
record Row(List<Bar> bars, boolean heaped) {
    private static final int GHOSTS_WITH_OWN_ROW = 3;
    private static final int HOLDERS_WITH_OWN_ROW = 4;

    /** The past comes first. Each ghost needs the rest of its line for its trail, so the oldest ghosts share one. */
    static List<Row> arrange(List<Bar> bars) {
        List<Bar> ordered =
                bars.stream().sorted(Comparator.comparingDouble(Bar::start)).toList();
        List<Bar> past =
                ordered.stream().filter(bar -> bar.value().period().replaced()).toList();
        List<Bar> holding =
                ordered.stream().filter(bar -> !bar.value().period().replaced()).toList();
        List<Row> rows = new ArrayList<>();
        long ghostsLeft = past.stream().filter(Row::isGhost).count();
        List<Bar> line = new ArrayList<>();
        for (Bar bar : past) {
            if (!line.isEmpty() && overlaps(line, bar) && rows.size() + ghostsLeft <= GHOSTS_WITH_OWN_ROW) {
                rows.add(new Row(line, false));
                line = new ArrayList<>();
            }
            line.add(bar);
            if (isGhost(bar) && --ghostsLeft < GHOSTS_WITH_OWN_ROW) {
                rows.add(new Row(line, false));
                line = new ArrayList<>();
            }
        }
        int heaped = holding.size() > HOLDERS_WITH_OWN_ROW ? holding.size() - HOLDERS_WITH_OWN_ROW + 1 : 0;
        if (heaped > 0) {
            addIfAny(rows, line);
            line = new ArrayList<>();
            rows.add(new Row(holding.subList(0, heaped), true));
        }
        for (Bar bar : holding.subList(heaped, holding.size())) {
            if (!line.isEmpty() && overlaps(line, bar)) {
                rows.add(new Row(line, false));
                line = new ArrayList<>();
            }
            line.add(bar);
            rows.add(new Row(line, false));
            line = new ArrayList<>();
        }
        addIfAny(rows, line);
        return rows;
    }

    /** Those whose trail runs on from the end of this row. */
    List<Bar> ghosts() {
        return bars.stream().filter(Row::isGhost).toList();
    }

    double end() {
        return bars.stream().mapToDouble(Bar::end).max().orElseThrow();
    }

    private static void addIfAny(List<Row> rows, List<Bar> line) {
        if (!line.isEmpty()) {
            rows.add(new Row(line, false));
        }
    }

    private static boolean overlaps(List<Bar> line, Bar next) {
        return line.get(line.size() - 1).end() > next.start();
    }

    private static boolean isGhost(Bar bar) {
        return bar.value().state() == ValueState.GHOST;
    }
}
