package ghostlight.app;

import ghostlight.model.EmbeddingModel;
import ghostlight.model.GhostlightException;
import ghostlight.model.Keys;
import ghostlight.model.Message;
import ghostlight.store.Store;
import ghostlight.store.database.DatabaseStore;
import ghostlight.web.Embeddings;
import ghostlight.workspace.Settings;
import ghostlight.writeback.rows.CheckedEmbeddings;
import java.util.Map;
import java.util.Optional;

/** The embedding model that a person named for one store. It is remembered; its key stays in the environment. */
public final class Embedding {
    public static final String ENDPOINT_VARIABLE = "GHOSTLIGHT_EMBEDDING_ENDPOINT";
    public static final String MODEL_VARIABLE = "GHOSTLIGHT_EMBEDDING_MODEL";

    private final Store store;
    private final Settings settings;
    private final Map<String, String> environment;
    private final String endpointKey;
    private final String modelKey;

    Embedding(Store store, Settings settings, Map<String, String> environment) {
        this.store = store;
        this.settings = settings;
        this.environment = environment;
        endpointKey = Keys.of("embeddingEndpoint-v1-", store.info().location().toString());
        modelKey = Keys.of("embeddingModel-v1-", store.info().location().toString());
    }

    /** Either part is empty if it has not been given. */
    public EmbeddingModel chosen() {
        return new EmbeddingModel(
                settings.get(endpointKey).orElse(environment.getOrDefault(ENDPOINT_VARIABLE, "")),
                settings.get(modelKey).orElse(environment.getOrDefault(MODEL_VARIABLE, "")));
    }

    /** Sends it the text of an unchanged memory, and remembers it only if it gives the vector that the store has. */
    public void choose(EmbeddingModel model) {
        if (!(store instanceof DatabaseStore database)) {
            throw new GhostlightException(Message.of("database.embedding.noSample"));
        }
        CheckedEmbeddings.check(new Embeddings(model, environment), database);
        settings.put(Map.of(
                endpointKey, model.endpoint().strip(), modelKey, model.name().strip()));
    }

    Optional<Embeddings> endpoint() {
        EmbeddingModel model = chosen();
        return model.endpoint().isBlank() ? Optional.empty() : Optional.of(new Embeddings(model, environment));
    }
}
