package ghostlight.ui.lists;

import java.util.function.Predicate;

/** A named part of a list. */
public interface Filter<T> extends Predicate<T> {
    /** In the user's language. */
    String label();
}
