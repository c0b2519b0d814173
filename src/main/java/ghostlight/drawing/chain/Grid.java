package ghostlight.drawing.chain;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Gives each value of a chain a column and a row. A value stands just left of the first one that replaced it, so arrows
 * never cross a card; values that nothing replaced stand one below the other at the right.
 */
final class Grid {
    /** {@code line} counts the times that the chain has wrapped before it. */
    record Cell(int column, int row, int line) {}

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
            if (arrow.supersedes() && successors[from] == NONE && arrow.to().index() > from) {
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
        cells.addAll(Collections.nCopies(successors.length, new Cell(0, 0, 0)));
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
            cells.set(value, new Cell(column, row, 0));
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

    /** The cells when the chain wraps like text after about that many columns. A line ends only where one arrow goes on. */
    List<Cell> wrapped(int mostColumns) {
        Map<Integer, List<Cell>> byColumn = cells.stream().collect(Collectors.groupingBy(Cell::column));
        // Lines of even length: four values stand two and two, not three and one.
        int columns = (int) Math.ceil(byColumn.size() / Math.ceil((double) byColumn.size() / mostColumns));
        Map<Cell, Cell> moved = new HashMap<>();
        int rowsAbove = 0;
        for (int first = 0, line = 0; first < byColumn.size(); line++) {
            int end = endOfLine(byColumn, first, columns);
            List<Cell> inLine = IntStream.range(first, end)
                    .boxed()
                    .flatMap(column -> byColumn.getOrDefault(column, List.of()).stream())
                    .toList();
            List<Integer> rows =
                    inLine.stream().map(Cell::row).distinct().sorted().toList();
            for (Cell cell : inLine) {
                moved.put(
                        cell,
                        new Cell(cell.column() - first, rowsAbove + Collections.binarySearch(rows, cell.row()), line));
            }
            rowsAbove += rows.size();
            first = end;
        }
        return cells.stream().map(cell -> moved.getOrDefault(cell, cell)).toList();
    }

    private static int endOfLine(Map<Integer, List<Cell>> byColumn, int first, int columns) {
        int count = byColumn.size();
        IntPredicate canEnd =
                end -> end == count || byColumn.getOrDefault(end - 1, List.of()).size() == 1;
        int wanted = Math.min(count, first + columns);
        return IntStream.rangeClosed(first + 2, wanted)
                .filter(canEnd)
                .max()
                .orElseGet(() -> IntStream.rangeClosed(wanted, count)
                        .filter(canEnd)
                        .findFirst()
                        .orElse(count));
    }
}
