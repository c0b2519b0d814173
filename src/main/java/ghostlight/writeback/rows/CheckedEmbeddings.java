package ghostlight.writeback.rows;

import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.store.database.DatabaseStore;
import ghostlight.store.database.Sample;
import ghostlight.web.Embeddings;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** An embedding endpoint that has given the store's own vector for a row that nobody changed. */
public final class CheckedEmbeddings {
    /** Servers round, quantise and batch, so one model does not give the very same numbers twice. */
    private static final double SAME_MODEL = 0.98;

    private static final double UNIT_TOLERANCE = 0.01;

    private final Embeddings endpoint;
    private final int dimensions;
    private final boolean unitLength;

    private CheckedEmbeddings(Embeddings endpoint, float[] stored) {
        this.endpoint = endpoint;
        dimensions = stored.length;
        unitLength = Math.abs(length(stored) - 1) < UNIT_TOLERANCE;
    }

    /** Throws {@link GhostlightException} unless it is the model that filled the store. */
    public static CheckedEmbeddings check(Embeddings endpoint, DatabaseStore store) {
        List<Sample> samples = store.samples();
        if (samples.isEmpty()) {
            throw new GhostlightException(Message.of("database.embedding.noSample"));
        }
        double best = 0;
        for (Sample sample : samples) {
            float[] stored = sample.vector();
            float[] given = endpoint.of(List.of(sample.text())).get(0);
            if (given.length < stored.length) {
                throw new GhostlightException(
                        Message.of("database.embedding.tooShort", endpoint.model(), given.length, stored.length));
            }
            // Hosts cut a longer vector to the length that they keep.
            double cosine = cosine(stored, Arrays.copyOf(given, stored.length));
            if (cosine >= SAME_MODEL) {
                return new CheckedEmbeddings(endpoint, stored);
            }
            best = cosine > best ? cosine : best;
        }
        throw new GhostlightException(Message.of("database.embedding.otherModel", endpoint.model(), best));
    }

    /** Fetches these texts' vectors now, so that no lock is held while the endpoint answers. */
    public Map<String, float[]> fetch(List<String> texts) {
        List<float[]> vectors = endpoint.of(texts);
        Map<String, float[]> known = new HashMap<>();
        for (int index = 0; index < texts.size(); index++) {
            known.put(texts.get(index), fitted(vectors.get(index)));
        }
        return known;
    }

    private float[] fitted(float[] given) {
        float[] vector = Arrays.copyOf(given, dimensions);
        double length = length(vector);
        // A search would silently never find such a row.
        if (given.length < dimensions || length == 0 || !Double.isFinite(length)) {
            throw new GhostlightException(Message.of("database.embedding.useless", endpoint.model()));
        }
        for (int index = 0; unitLength && index < dimensions; index++) {
            vector[index] = (float) (vector[index] / length);
        }
        return vector;
    }

    private static double cosine(float[] one, float[] other) {
        return dot(one, other) / (length(one) * length(other));
    }

    private static double length(float[] vector) {
        return Math.sqrt(dot(vector, vector));
    }

    private static double dot(float[] one, float[] other) {
        return IntStream.range(0, one.length)
                .mapToDouble(index -> (double) one[index] * other[index])
                .sum();
    }
}
