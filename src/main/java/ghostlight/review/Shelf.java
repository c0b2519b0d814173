package ghostlight.review;

import java.util.Map;

/** Where the answers about one store are kept: named texts of a few kinds. */
public interface Shelf {
    Map<String, String> all(String kind);

    /** Adds or replaces them. */
    void put(String kind, Map<String, String> texts);
}
