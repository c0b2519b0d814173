package ghostlight.drawing.chain;

import ghostlight.drawing.Box;
import ghostlight.drawing.Ruler;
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

    /** Room for an arrow with no words. */
    static final double BARE_GAP = 48;

    private static final double NARROWEST_GAP = 140;
    private static final double GAP_STEP = 10;
    /** A longer chain is read for its values, and is not worth measuring at every change of size. */
    private static final int MOST_VALUES_MEASURED = 12;

    private static final double WIDEST_GAP = 280;
    private static final double ROW_GAP = 14;

    private final List<Box> cards;
    private final List<Connector> connectors;
    private final Box bounds;

    /** It takes more columns than fit in {@code width} if they would at {@code smallestScale}. */
    ChainLayout(Chain chain, Grid grid, double width, double smallestScale, double narrowestGap, double cardHeight) {
        double room = width / smallestScale - 2 * MARGIN + narrowestGap;
        List<Cell> cells = grid.wrapped(Math.max(2, (int) (room / (CardPainter.WIDTH + narrowestGap))));
        int gaps = cells.stream().mapToInt(Cell::column).max().orElse(0);
        double spare = (width - 2 * MARGIN - (gaps + 1) * CardPainter.WIDTH) / Math.max(1, gaps);
        double gap = Math.max(narrowestGap, Math.min(spare, WIDEST_GAP));
        double[] tops = rowTops(chain, cells, cardHeight);
        cards = cells.stream()
                .map(cell -> new Box(
                        MARGIN + cell.column() * (CardPainter.WIDTH + gap),
                        tops[cell.row()],
                        CardPainter.WIDTH,
                        cardHeight))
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

    /** The narrowest gap in which every reason can be read to its end, as long as two cards still fit in {@code room}. */
    static double gapForReasons(Chain chain, double room, double cardHeight, Ruler ruler) {
        double gap = NARROWEST_GAP;
        if (chain.values().size() > MOST_VALUES_MEASURED) {
            return gap;
        }
        double widest = Math.min(WIDEST_GAP, room - 2 * (MARGIN + CardPainter.WIDTH));
        for (Arrow arrow : chain.arrows()) {
            String reason = arrow.supersedes() ? arrow.reason() : "";
            while (gap + GAP_STEP <= widest && !Wiring.fitsInGap(reason, gap, cardHeight, ruler)) {
                gap += GAP_STEP;
            }
        }
        return gap;
    }

    private static double[] rowTops(Chain chain, List<Cell> cells, double cardHeight) {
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
            tops[row] = tops[row - 1] + cardHeight + (underWords.contains(row) ? WIDE_ROW_GAP : ROW_GAP);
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
