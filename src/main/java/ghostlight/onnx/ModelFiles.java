package ghostlight.onnx;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import ghostlight.model.GhostlightException;
import ghostlight.model.Keys;
import ghostlight.model.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The files of one model, as Hugging Face lays them out. */
record ModelFiles(Path folder, Path weights) {
    private static final String TOKENIZER = "tokenizer.json";
    private static final String CONFIG = "config.json";
    private static final List<String> WEIGHTS = List.of(
            "model.onnx", "model_quantized.onnx", "onnx/model_quantized.onnx", "onnx/model.onnx", "model.safetensors");

    static Optional<ModelFiles> find(Path folder) {
        if (!Files.isRegularFile(folder.resolve(TOKENIZER))) {
            return Optional.empty();
        }
        return WEIGHTS.stream()
                .map(folder::resolve)
                .filter(Files::isRegularFile)
                .findFirst()
                .map(weights -> new ModelFiles(folder, weights));
    }

    Path tokenizer() {
        return folder.resolve(TOKENIZER);
    }

    JsonNode config() throws IOException {
        return new ObjectMapper().readTree(folder.resolve(CONFIG).toFile());
    }

    boolean onnx() {
        return weights.toString().endsWith(".onnx");
    }

    /** Changes when the model is replaced, and costs no reading of it. */
    String stamp() {
        return Keys.of(
                "",
                Stream.of(weights, tokenizer(), folder.resolve(CONFIG))
                        .map(Path::toFile)
                        .map(file -> file.length() + "@" + file.lastModified())
                        .toList());
    }

    GhostlightException unusable(Throwable cause) {
        String why =
                Objects.toString(cause.getMessage(), "").lines().findFirst().orElse("");
        return new GhostlightException(Message.of("models.unusable", folder, why), cause);
    }
}
