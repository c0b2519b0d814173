package ghostlight.ui.lists;

import java.util.List;
import java.util.stream.IntStream;
import javafx.collections.ListChangeListener;
import javafx.collections.ObservableListBase;

/** The rows of a list, replaced all at once. The usual observable list would copy each old and each new row, on the FX thread. */
public final class Rows<T> extends ObservableListBase<T> {
    private List<T> rows = List.of();

    /** {@code next} must never change. */
    public void replace(List<T> next) {
        List<T> before = rows;
        rows = next;
        if (!before.isEmpty() || !next.isEmpty()) {
            fireChange(new Replacement(before));
        }
    }

    /** Finds that very row: comparing it with all the others would be slow. */
    int positionOf(T row) {
        return IntStream.range(0, rows.size())
                .filter(index -> rows.get(index) == row)
                .findFirst()
                .orElse(-1);
    }

    @Override
    public T get(int index) {
        return rows.get(index);
    }

    @Override
    public int size() {
        return rows.size();
    }

    private final class Replacement extends ListChangeListener.Change<T> {
        private final List<T> removed;
        private boolean told;

        Replacement(List<T> removed) {
            super(Rows.this);
            this.removed = removed;
        }

        @Override
        public boolean next() {
            boolean first = !told;
            told = true;
            return first;
        }

        @Override
        public void reset() {
            told = false;
        }

        @Override
        public int getFrom() {
            return 0;
        }

        @Override
        public int getTo() {
            return size();
        }

        @Override
        public List<T> getRemoved() {
            return removed;
        }

        @Override
        protected int[] getPermutation() {
            return new int[0];
        }
    }
}
