package ghostlight.ui.drawing.chain;

import ghostlight.model.Relation;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Gives each value of a chain a column and a row. A value stands just left of the first one that replaced it, so arrows
 * never cross a card; values that nothing replaced stand one below the other at the right.
 */
final class Grid {
    record Cell(int column, int row) {}

    static final int NONE = -1;

    private final int[] successors;
    private final List<List<Integer>> predecessors = new ArrayList<>();
    private final int[] longestPast;
    private final List<Cell> cells = new ArrayList<>();

    Grid(Chain chain) {
        int count = chain.values().size();
        successors = new int[count];
        longestPast = new int[count];
        Arrays.fill(successors, NONE);
        for (Arrow arrow : chain.arrows()) {
            int from = arrow.from().index();
            if (arrow.link().relation() == Relation.SUPERSEDES
                    && successors[from] == NONE
                    && arrow.to().index() > from) {
                successors[from] = arrow.to().index();
            }
        }
        chain.values().forEach(value -> predecessors.add(new ArrayList<>()));
        for (int i = 0; i < count; i++) {
            // Retired with nothing named in its place, it still belongs to the past.
            if (successors[i] == NONE && chain.values().get(i).period().replaced() && i + 1 < count) {
                successors[i] = i + 1;
            }
            if (successors[i] != NONE) {
                predecessors.get(successors[i]).add(i);
                longestPast[successors[i]] = Math.max(longestPast[successors[i]], longestPast[i] + 1);
            }
        }
        place();
    }

    /** Depth first with a stack of its own: a chain can be longer than the call stack. */
    private void place() {
        cells.addAll(Collections.nCopies(successors.length, new Cell(0, 0)));
        int lastColumn = Arrays.stream(longestPast).max().orElse(0);
        Deque<Integer> waiting = new ArrayDeque<>();
        pushLongestOnTop(
                waiting,
                IntStream.range(0, successors.length)
                        .filter(i -> successors[i] == NONE)
                        .boxed()
                        .toList());
        int row = 0;
        while (!waiting.isEmpty()) {
            int value = waiting.pop();
            int column = successors[value] == NONE
                    ? lastColumn
                    : cells.get(successors[value]).column() - 1;
            cells.set(value, new Cell(column, row));
            row += predecessors.get(value).isEmpty() ? 1 : 0;
            pushLongestOnTop(waiting, predecessors.get(value));
        }
    }

    private void pushLongestOnTop(Deque<Integer> waiting, List<Integer> values) {
        values.stream()
                .sorted(Comparator.<Integer>comparingInt(i -> longestPast[i]).thenComparing(Comparator.reverseOrder()))
                .forEach(waiting::push);
    }

    int successorOf(int value) {
        return successors[value];
    }

    boolean hasPredecessor(int value) {
        return !predecessors.get(value).isEmpty();
    }

    /** The cells when the chain wraps like text after that many columns. It wraps only up to its first branch. */
    List<Cell> wrapped(int columns) {
        int lastColumn = cells.stream().mapToInt(Cell::column).max().orElse(0);
        int firstBranch = cells.stream()
                .filter(cell -> cell.row() > 0)
                .mapToInt(Cell::column)
                .min()
                .orElse(lastColumn);
        return cells.stream()
                .map(cell -> {
                    int line = Math.min(cell.column(), firstBranch) / columns;
                    return new Cell(cell.column() - line * columns, cell.row() + line);
                })
                .toList();
    }
}
