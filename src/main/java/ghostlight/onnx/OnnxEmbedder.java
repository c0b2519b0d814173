package ghostlight.onnx;

import ghostlight.model.Message;
import ghostlight.model.Progress;
import java.util.List;

/** An embedder on ONNX Runtime. */
final class OnnxEmbedder implements Embedder {
    private final CachedModel model;

    OnnxEmbedder(CachedModel model) {
        this.model = model;
    }

    @Override
    public List<float[]> embed(List<String> texts, Progress progress) {
        List<List<String>> inputs = texts.stream().map(List::of).toList();
        return model.run(inputs, Message.of("models.embedding"), progress).stream()
                .map(OnnxEmbedder::ofLengthOne)
                .toList();
    }

    private static float[] ofLengthOne(float[] vector) {
        float length = (float) Math.max(1e-12, Math.sqrt(Embedder.similarity(vector, vector)));
        float[] unit = new float[vector.length];
        for (int i = 0; i < unit.length; i++) {
            unit[i] = vector[i] / length;
        }
        return unit;
    }
}
