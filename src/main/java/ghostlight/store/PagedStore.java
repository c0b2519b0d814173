package ghostlight.store;

import java.util.function.Consumer;

/** A store that can outgrow a desktop's memory. No scope affects another, so it can be audited a few scopes at a time. */
public interface PagedStore extends Store {
    /** Whether it has more than that many rows, and can be read in pages. */
    boolean exceeds(int rows);

    /** Hands over whole scopes, about {@code size} memories at a time, as they all stood at one moment. */
    void readPages(int size, Consumer<Contents> taker);
}
