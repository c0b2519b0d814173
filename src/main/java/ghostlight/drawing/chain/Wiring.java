package ghostlight.drawing.chain;

import ghostlight.drawing.Box;
import ghostlight.drawing.Face;
import ghostlight.drawing.Ruler;
import ghostlight.drawing.chain.Grid.Cell;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Routes the lines between a chain's cards.
 *
 * @param gap between two columns of cards
 */
record Wiring(Chain chain, Grid grid, List<Cell> cells, List<Box> cards, double gap) {
    /** Below the top of a card. An arrow's heading stands above it, and its reason below. */
    private static final double ARROW_LEVEL = 22;

    private static final double ELBOW = 8;
    private static final double STEM = 22;
    private static final double WORDS_BESIDE_A_STEM = 380;

    static boolean fitsInGap(String reason, double gap, double cardHeight, Ruler ruler) {
        int lines = ConnectorPainter.linesIn(cardHeight - ARROW_LEVEL - ConnectorPainter.UNDER_THE_LINE);
        return ruler.wrap(reason, Face.SMALL, gap - 4 * ELBOW, lines + 1).size() <= lines;
    }

    List<Connector> connectors() {
        return Stream.of(toSuccessors(), forks(), betweenNeighbours())
                .flatMap(List::stream)
                .toList();
    }

    private List<Connector> toSuccessors() {
        List<Connector> connectors = new ArrayList<>();
        for (int i = 0; i < cards.size(); i++) {
            int next = grid.successorOf(i);
            if (next != Grid.NONE) {
                Arrow arrow = chain.between(i, next).filter(Arrow::supersedes).orElse(null);
                Box from = cards.get(i);
                Box to = cards.get(next);
                connectors.add(
                        sameLine(i, next)
                                ? across(arrow, from, to, to.x() - 2 * ELBOW, from.y())
                                : toNextLine(arrow, from, to));
            }
        }
        return connectors;
    }

    /** One value gave way to several: each that has no arrow yet gets one, along its own empty row. */
    private List<Connector> forks() {
        List<Connector> connectors = new ArrayList<>();
        Set<Integer> reached = new HashSet<>();
        for (Arrow arrow : chain.arrows()) {
            int to = arrow.to().index();
            Box start = cards.get(arrow.from().index());
            Box end = cards.get(to);
            boolean open = !grid.hasPredecessor(to) && sameLine(arrow.from().index(), to) && end.x() > start.x();
            if (arrow.supersedes() && open && reached.add(to)) {
                connectors.add(across(arrow, start, end, start.right() + ELBOW, end.y()));
            }
        }
        return connectors;
    }

    /** Values that coexist or conflict are joined to the one above them. */
    private List<Connector> betweenNeighbours() {
        Map<Integer, Arrow> sideArrows = new HashMap<>();
        chain.arrows().stream().filter(arrow -> !arrow.supersedes()).forEach(arrow -> {
            sideArrows.putIfAbsent(arrow.from().index(), arrow);
            sideArrows.putIfAbsent(arrow.to().index(), arrow);
        });
        List<Integer> downwards = IntStream.range(0, cells.size())
                .boxed()
                .sorted(Comparator.<Integer>comparingInt(i -> cells.get(i).column())
                        .thenComparingInt(i -> cells.get(i).row()))
                .toList();
        List<Connector> connectors = new ArrayList<>();
        for (int i = 1; i < downwards.size(); i++) {
            int upper = downwards.get(i - 1);
            int lower = downwards.get(i);
            boolean bothHold = holds(upper) && holds(lower) && sideArrows.containsKey(upper);
            if (sameLine(upper, lower)
                    && cells.get(upper).column() == cells.get(lower).column()) {
                chain.between(upper, lower)
                        .filter(arrow -> !arrow.supersedes())
                        .or(() -> Optional.ofNullable(bothHold ? sideArrows.get(lower) : null))
                        .ifPresent(arrow -> connectors.add(down(arrow, upper, lower)));
            }
        }
        return connectors;
    }

    private boolean holds(int value) {
        return !chain.values().get(value).period().replaced();
    }

    private boolean sameLine(int one, int other) {
        return cells.get(one).line() == cells.get(other).line();
    }

    private Connector across(@Nullable Arrow arrow, Box from, Box to, double bendX, double wordsTop) {
        double startY = from.y() + ARROW_LEVEL;
        double endY = to.y() + ARROW_LEVEL;
        Box words = Box.between(to.x() - gap + 1.5 * ELBOW, to.x() - 2.5 * ELBOW, wordsTop, from.height());
        return new Connector(arrow, List.of(from.right(), startY, bendX, startY, bendX, endY, to.x(), endY), words);
    }

    private static Connector toNextLine(@Nullable Arrow arrow, Box from, Box to) {
        double level = to.y() - ChainLayout.WIDE_ROW_GAP / 2;
        double endX = to.x() + STEM;
        Box words = Box.between(endX + ELBOW, from.centreX() - ELBOW, level - 20, 40);
        return new Connector(
                arrow, List.of(from.centreX(), from.bottom(), from.centreX(), level, endX, level, endX, to.y()), words);
    }

    /** Where the values stand in a single column, the words may be wider than the cards. */
    private Connector down(Arrow arrow, int upper, int lower) {
        Box below = cards.get(lower);
        double x = below.x() + STEM;
        double right = cells.get(lower).column() == 0 && holds(lower) ? x + WORDS_BESIDE_A_STEM : below.right();
        Box words =
                Box.between(x + ELBOW, right, below.y() - ChainLayout.WIDE_ROW_GAP + 3, ChainLayout.WIDE_ROW_GAP - 6);
        return new Connector(arrow, List.of(x, cards.get(upper).bottom(), x, below.y()), words);
    }
}
