package ghostlight.model;

/** An OpenAI-compatible server, and the model on it that made a store's vectors. */
public record EmbeddingModel(String endpoint, String name) {
    public static final String KEY_VARIABLE = "GHOSTLIGHT_EMBEDDING_KEY";
}
