package ghostlight.onnx;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a one-layer BERT with random weights and a vocabulary of a few words. It runs, and knows nothing. */
public final class TinyModel {
    private static final List<String> WORDS = List.of("[UNK]", "the", "gate", "is", "open", "shut", "red", "门");
    private static final int WIDTH = 16;
    private static final ObjectMapper JSON = new ObjectMapper();

    private final ObjectNode header = JSON.createObjectNode();
    private final ByteBuffer data = ByteBuffer.allocate(1 << 16).order(ByteOrder.LITTLE_ENDIAN);
    private final Random random;

    private TinyModel(long seed) {
        random = new Random(seed);
        tensor("embeddings.word_embeddings.weight", WORDS.size(), WIDTH);
        tensor("embeddings.position_embeddings.weight", 256, WIDTH);
        tensor("embeddings.token_type_embeddings.weight", 2, WIDTH);
        for (String norm : List.of("embeddings", "encoder.layer.0.attention.output", "encoder.layer.0.output")) {
            tensor(norm + ".LayerNorm.weight", WIDTH);
            tensor(norm + ".LayerNorm.bias", WIDTH);
        }
        Stream.of(
                        "attention.self.query",
                        "attention.self.key",
                        "attention.self.value",
                        "attention.output.dense",
                        "intermediate.dense",
                        "output.dense")
                .forEach(name -> dense("encoder.layer.0." + name, WIDTH));
    }

    public static void embedder(Path folder, long seed) throws IOException {
        new TinyModel(seed).write(folder, List.of());
    }

    public static void classifier(Path folder, String... labels) throws IOException {
        TinyModel model = new TinyModel(1);
        model.dense("pooler.dense", WIDTH);
        model.dense("classifier", labels.length);
        model.write(folder, List.of(labels));
    }

    private void dense(String name, int outputs) {
        tensor(name + ".weight", outputs, WIDTH);
        tensor(name + ".bias", outputs);
    }

    private void tensor(String name, int... shape) {
        int start = data.position();
        for (int i = Arrays.stream(shape).reduce(1, Math::multiplyExact); i > 0; i--) {
            data.putFloat((float) random.nextGaussian() / 2);
        }
        header.putPOJO(name, Map.of("dtype", "F32", "shape", shape, "data_offsets", List.of(start, data.position())));
    }

    private void write(Path folder, List<String> labels) throws IOException {
        Files.createDirectories(folder);
        String table = JSON.writeValueAsString(header);
        byte[] padded = (table + " ".repeat(8 - table.length() % 8)).getBytes(StandardCharsets.UTF_8);
        ByteBuffer file =
                ByteBuffer.allocate(8 + padded.length + data.position()).order(ByteOrder.LITTLE_ENDIAN);
        Files.write(
                folder.resolve("model.safetensors"),
                file.putLong(padded.length).put(padded).put(data.flip()).array());

        ObjectNode config = JSON.createObjectNode()
                .put("model_type", "bert")
                .put("hidden_act", "gelu")
                .put("num_hidden_layers", 1)
                .put("num_attention_heads", 2);
        labels.forEach(label -> config.withObjectProperty("id2label").put("" + labels.indexOf(label), label));
        JSON.writeValue(folder.resolve("config.json").toFile(), config);

        Map<String, Integer> vocabulary = WORDS.stream().collect(Collectors.toMap(word -> word, WORDS::indexOf));
        Files.writeString(folder.resolve("tokenizer.json"), """
                {"version": "1.0", "added_tokens": [], "pre_tokenizer": {"type": "Whitespace"},
                 "model": {"type": "WordLevel", "unk_token": "[UNK]", "vocab": %s}}
                """.formatted(JSON.writeValueAsString(vocabulary)));
    }
}
