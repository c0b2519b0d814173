package ghostlight.model;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** Gathers things into groups as they are found to belong together (union-find). */
public final class Groups<T> {
    private final Map<T, T> parents = new HashMap<>();

    public void join(T one, T other) {
        T oneRoot = rootOf(one);
        T otherRoot = rootOf(other);
        if (!oneRoot.equals(otherRoot)) {
            parents.put(otherRoot, oneRoot);
        }
    }

    /** The same member for everything in one group. */
    public T rootOf(T member) {
        T root = member;
        for (T parent = parents.get(root); parent != null; parent = parents.get(root)) {
            root = parent;
        }
        for (T step = member; !step.equals(root); ) {
            step = Objects.requireNonNull(parents.put(step, root));
        }
        return root;
    }
}
