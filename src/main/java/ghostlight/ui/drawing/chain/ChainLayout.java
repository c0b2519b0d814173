package ghostlight.ui.drawing.chain;

import ghostlight.model.Relation;
import ghostlight.ui.drawing.Box;
import ghostlight.ui.drawing.chain.Grid.Cell;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Where a chain's cards and connectors are, for one number of columns. */
final class ChainLayout {
    static final double CARD_WIDTH = 186;
    static final double CARD_HEIGHT = 104;
    static final double GAP = 140;
    static final double MARGIN = 16;

    private static final double ROW_GAP = 58;
    /** Below the top of a card. An arrow's heading stands above it, and its reason below. */
    private static final double ARROW_LEVEL = 24;

    private static final double ELBOW = 8;
    private static final double STEM = 22;

    private final Chain chain;
    private final List<Cell> cells;
    private final List<Box> cards;
    private final List<Connector> connectors = new ArrayList<>();
    private final Box bounds;

    ChainLayout(Chain chain, Grid grid, int columns) {
        this.chain = chain;
        cells = grid.wrapped(columns);
        cards = cells.stream()
                .map(cell -> new Box(
                        MARGIN + cell.column() * (CARD_WIDTH + GAP),
                        MARGIN + cell.row() * (CARD_HEIGHT + ROW_GAP),
                        CARD_WIDTH,
                        CARD_HEIGHT))
                .toList();
        Set<Integer> wrapping = connectSuccessors(grid);
        connectForks(grid, wrapping);
        connectNeighbours();
        bounds = new Box(
                0,
                0,
                cards.stream().mapToDouble(Box::right).max().orElse(0) + MARGIN,
                cards.stream().mapToDouble(Box::bottom).max().orElse(0) + MARGIN);
    }

    static int columnsFor(double width) {
        return Math.max(2, (int) ((width - 2 * MARGIN + GAP) / (CARD_WIDTH + GAP)));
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

    /** Returns the rows that a wrapping arrow leads into. */
    private Set<Integer> connectSuccessors(Grid grid) {
        Set<Integer> entered = new HashSet<>();
        for (int i = 0; i < cards.size(); i++) {
            int next = grid.successorOf(i);
            if (next == Grid.NONE) {
                continue;
            }
            Arrow arrow = chain.between(i, next).filter(ChainLayout::supersedes).orElse(null);
            Box from = cards.get(i);
            Box to = cards.get(next);
            if (to.x() > from.x()) {
                connectors.add(across(arrow, from, to, to.x() - 2 * ELBOW, from.y()));
            } else {
                connectors.add(toNextLine(arrow, from, to));
                entered.add(cells.get(next).row());
            }
        }
        return entered;
    }

    /** One value gave way to several: each that has no arrow yet gets one, along its own empty row. */
    private void connectForks(Grid grid, Set<Integer> wrappedRows) {
        int lastLine = wrappedRows.stream().max(Comparator.naturalOrder()).orElse(0);
        Set<Integer> reached = new HashSet<>();
        for (Arrow arrow : chain.arrows()) {
            int from = arrow.from().index();
            int to = arrow.to().index();
            boolean free = !grid.hasPredecessor(to) && cells.get(from).row() >= lastLine;
            if (supersedes(arrow) && free && cards.get(to).x() > cards.get(from).x() && reached.add(to)) {
                Box start = cards.get(from);
                connectors.add(across(
                        arrow,
                        start,
                        cards.get(to),
                        start.right() + ELBOW,
                        cards.get(to).y()));
            }
        }
    }

    /** Values that coexist or conflict are joined to the one above them. */
    private void connectNeighbours() {
        Map<Integer, Arrow> sideArrows = new HashMap<>();
        chain.arrows().stream().filter(arrow -> !supersedes(arrow)).forEach(arrow -> {
            sideArrows.putIfAbsent(arrow.from().index(), arrow);
            sideArrows.putIfAbsent(arrow.to().index(), arrow);
        });
        List<Integer> downwards = IntStream.range(0, cells.size())
                .boxed()
                .sorted(Comparator.<Integer>comparingInt(i -> cells.get(i).column())
                        .thenComparingInt(i -> cells.get(i).row()))
                .toList();
        for (int i = 1; i < downwards.size(); i++) {
            int upper = downwards.get(i - 1);
            int lower = downwards.get(i);
            boolean bothHold = holds(upper) && holds(lower) && sideArrows.containsKey(upper);
            if (cells.get(upper).column() == cells.get(lower).column()) {
                chain.between(upper, lower)
                        .filter(arrow -> !supersedes(arrow))
                        .or(() -> Optional.ofNullable(bothHold ? sideArrows.get(lower) : null))
                        .ifPresent(arrow -> connectors.add(down(arrow, cards.get(upper), cards.get(lower))));
            }
        }
    }

    private boolean holds(int value) {
        return !chain.values().get(value).period().replaced();
    }

    private static Connector across(@Nullable Arrow arrow, Box from, Box to, double bendX, double wordsTop) {
        double startY = from.y() + ARROW_LEVEL;
        double endY = to.y() + ARROW_LEVEL;
        Box words = Box.between(to.x() - GAP + 1.5 * ELBOW, to.x() - 2.5 * ELBOW, wordsTop, CARD_HEIGHT);
        return new Connector(arrow, List.of(from.right(), startY, bendX, startY, bendX, endY, to.x(), endY), words);
    }

    private static Connector toNextLine(@Nullable Arrow arrow, Box from, Box to) {
        double level = from.bottom() + ROW_GAP / 2;
        Box words = Box.between(to.x() + STEM + ELBOW, from.centreX() - ELBOW, level - 20, 40);
        double endX = to.x() + STEM;
        return new Connector(
                arrow, List.of(from.centreX(), from.bottom(), from.centreX(), level, endX, level, endX, to.y()), words);
    }

    private static Connector down(Arrow arrow, Box upper, Box lower) {
        double x = upper.x() + STEM;
        Box words = Box.between(x + ELBOW, lower.right(), lower.y() - ROW_GAP + 2, ROW_GAP - 4);
        return new Connector(arrow, List.of(x, upper.bottom(), x, lower.y()), words);
    }

    private static boolean supersedes(Arrow arrow) {
        return arrow.link().relation() == Relation.SUPERSEDES;
    }
}
