package ghostlight.drawing.chain;

import ghostlight.drawing.Box;
import ghostlight.drawing.chain.Grid.Cell;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Where a chain's cards are, in a view of some width. Spare width goes to the words on the arrows. */
final class ChainLayout {
    static final double MARGIN = 16;
    /** Between two rows with a line and its words between them. */
    static final double WIDE_ROW_GAP = 56;

    private static final double CARD_WIDTH = 186;
    private static final double CARD_HEIGHT = 104;
    private static final double NARROWEST_GAP = 140;
    private static final double WIDEST_GAP = 280;
    private static final double ROW_GAP = 14;

    private final List<Box> cards;
    private final List<Connector> connectors;
    private final Box bounds;

    /** It takes more columns than fit in {@code width} if they would at {@code smallestScale}. */
    ChainLayout(Chain chain, Grid grid, double width, double smallestScale) {
        double room = width / smallestScale - 2 * MARGIN + NARROWEST_GAP;
        List<Cell> cells = grid.wrapped(Math.max(2, (int) (room / (CARD_WIDTH + NARROWEST_GAP))));
        int gaps = cells.stream().mapToInt(Cell::column).max().orElse(0);
        double spare = (width - 2 * MARGIN - (gaps + 1) * CARD_WIDTH) / Math.max(1, gaps);
        double gap = Math.max(NARROWEST_GAP, Math.min(spare, WIDEST_GAP));
        double[] tops = rowTops(chain, cells);
        cards = cells.stream()
                .map(cell ->
                        new Box(MARGIN + cell.column() * (CARD_WIDTH + gap), tops[cell.row()], CARD_WIDTH, CARD_HEIGHT))
                .toList();
        connectors = new Wiring(chain, grid, cells, cards, gap).connectors();
        List<Box> all = Stream.concat(cards.stream(), connectors.stream().map(Connector::words))
                .toList();
        bounds = new Box(
                0,
                0,
                all.stream().mapToDouble(Box::right).max().orElse(0) + MARGIN,
                all.stream().mapToDouble(Box::bottom).max().orElse(0) + MARGIN);
    }

    private static double[] rowTops(Chain chain, List<Cell> cells) {
        Map<Integer, Integer> firstRows = new HashMap<>();
        cells.forEach(cell -> firstRows.merge(cell.line(), cell.row(), Math::min));
        Set<Integer> underWords = new HashSet<>(firstRows.values());
        chain.arrows().stream().filter(arrow -> !arrow.supersedes()).forEach(arrow -> {
            underWords.add(cells.get(arrow.from().index()).row());
            underWords.add(cells.get(arrow.to().index()).row());
        });
        double[] tops = new double[cells.stream().mapToInt(Cell::row).max().orElse(0) + 1];
        tops[0] = MARGIN;
        for (int row = 1; row < tops.length; row++) {
            tops[row] = tops[row - 1] + CARD_HEIGHT + (underWords.contains(row) ? WIDE_ROW_GAP : ROW_GAP);
        }
        return tops;
    }

    /** In the order of the chain's values. */
    List<Box> cards() {
        return cards;
    }

    List<Connector> connectors() {
        return connectors;
    }

    Box bounds() {
        return bounds;
    }
}
