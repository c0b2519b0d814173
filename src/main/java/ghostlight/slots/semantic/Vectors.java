package ghostlight.slots.semantic;

import ghostlight.onnx.Embedder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The vectors of some texts. */
final class Vectors {
    private final Map<String, float[]> byText = new HashMap<>();

    Vectors(List<String> texts, List<float[]> vectors) {
        for (int at = 0; at < texts.size(); at++) {
            byText.put(texts.get(at), vectors.get(at));
        }
    }

    float[] of(String text) {
        return Objects.requireNonNull(byText.get(text));
    }

    /** The direction that some texts have in common, at length 1. */
    float[] blend(List<String> texts) {
        float[] sum = new float[of(texts.get(0)).length];
        for (String text : texts) {
            float[] vector = of(text);
            for (int at = 0; at < sum.length; at++) {
                sum[at] += vector[at];
            }
        }
        return Embedder.ofLengthOne(sum);
    }

    double similarity(String one, String other) {
        return Embedder.similarity(of(one), of(other));
    }
}
