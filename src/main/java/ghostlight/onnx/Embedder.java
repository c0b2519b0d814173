package ghostlight.onnx;

import ghostlight.model.Progress;
import java.util.List;

/** Turns texts into vectors of length one, which lie close together where the texts are about the same thing. */
@FunctionalInterface
public interface Embedder {
    /** One vector for each text, in order. Give all the texts at once: they are batched and cached. */
    List<float[]> embed(List<String> texts, Progress progress);

    /** The cosine of two vectors from one embedder. */
    static double similarity(float[] one, float[] other) {
        float sum = 0;
        for (int i = 0; i < one.length; i++) {
            sum += one[i] * other[i];
        }
        return sum;
    }

    static float[] ofLengthOne(float[] vector) {
        float length = (float) Math.max(1e-12, Math.sqrt(similarity(vector, vector)));
        float[] unit = new float[vector.length];
        for (int i = 0; i < unit.length; i++) {
            unit[i] = vector[i] / length;
        }
        return unit;
    }
}
