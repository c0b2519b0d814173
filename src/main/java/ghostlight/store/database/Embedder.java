package ghostlight.store.database;

/** The user's embedding model, once it is known to be the one that filled the store. */
@FunctionalInterface
public interface Embedder {
    /** As long as the store's own. In a rehearsal it is a stand-in. */
    float[] vectorOf(String text);
}
