package ghostlight.drawing.timeline;

import java.util.function.IntPredicate;

/** Finds what is in view without going through all that is not. */
final class Bisection {
    private Bisection() {}

    /** The first index that passes, or {@code count}. Every index after one that passes must pass too. */
    static int firstWhere(int count, IntPredicate passes) {
        int low = 0;
        int high = count;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (passes.test(middle)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
}
