package ghostlight.slots.semantic.index;

import ghostlight.onnx.Embedder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The vectors of some texts. */
public final class Vectors {
    private final Map<String, float[]> byText = new HashMap<>();

    Vectors(List<String> texts, List<float[]> vectors) {
        for (int at = 0; at < texts.size(); at++) {
            byText.put(texts.get(at), vectors.get(at));
        }
    }

    public float[] of(String text) {
        return Objects.requireNonNull(byText.get(text));
    }

    public double similarity(String one, String other) {
        return Embedder.similarity(of(one), of(other));
    }
}
