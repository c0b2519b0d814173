package ghostlight.cli;

import static picocli.CommandLine.ScopeType.INHERIT;

import ghostlight.app.Embedding;
import ghostlight.model.EmbeddingModel;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Names the model that made a database's vectors, so that a new text can get one. */
final class EmbeddingOptions {
    @Option(
            names = "--embedding-endpoint",
            scope = INHERIT,
            paramLabel = "URL",
            description =
                    "The OpenAI-compatible server that made a database's vectors (or GHOSTLIGHT_EMBEDDING_ENDPOINT)."
                            + " It is checked against one memory, and remembered. Its key is read from GHOSTLIGHT_EMBEDDING_KEY.")
    @Nullable
    String endpoint;

    @Option(
            names = "--embedding-model",
            scope = INHERIT,
            paramLabel = "NAME",
            description = "The model on that server (or GHOSTLIGHT_EMBEDDING_MODEL).")
    @Nullable
    String model;

    boolean areGiven() {
        return endpoint != null || model != null;
    }

    void applyTo(Embedding embedding) {
        if (!areGiven()) {
            return;
        }
        EmbeddingModel known = embedding.chosen();
        EmbeddingModel named = new EmbeddingModel(
                Objects.requireNonNullElse(endpoint, known.endpoint()),
                Objects.requireNonNullElse(model, known.name()));
        if (!named.equals(known)) {
            embedding.choose(named);
        }
    }
}
