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
                .map(Embedder::ofLengthOne)
                .toList();
    }
}
