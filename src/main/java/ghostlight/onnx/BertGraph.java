package ghostlight.onnx;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/**
 * The ONNX graph of a BERT or RoBERTa model whose weights are in a safetensors file. It lets us run a model from the
 * file that its makers publish, with no converted copy from a third party.
 */
final class BertGraph {
    private static final Set<String> TYPES = Set.of("bert", "roberta", "xlm-roberta");
    // Seven bits, because processors without VNNI saturate on the products of full bytes.
    private static final int WEIGHT_LEVELS = 63;
    private static final int INPUT_LEVELS = 127;
    private static final int INPUT_ZERO = 128;

    private final Graph graph = new Graph();
    private final JsonNode config;
    private final String file;
    private final Safetensors weights;
    private final boolean roberta;

    private BertGraph(Path weightsFile, JsonNode config) throws IOException {
        this.config = config;
        this.file = weightsFile.getFileName().toString();
        this.weights = new Safetensors(weightsFile);
        this.roberta = config.path("model_type").asText().endsWith("roberta");
    }

    /** Gives a classifier's logits if the file holds a classifier, and otherwise a vector for each token. */
    static byte[] of(Path weightsFile, JsonNode config) throws IOException {
        if (!TYPES.contains(config.path("model_type").asText())
                || !config.path("hidden_act").asText().equals("gelu")) {
            throw new IOException("model_type " + config.path("model_type") + " needs model.onnx");
        }
        return new BertGraph(weightsFile, config).build();
    }

    private byte[] build() throws IOException {
        String family = roberta ? "roberta." : "bert.";
        String base = weights.has("embeddings.word_embeddings.weight") ? "" : family;
        String mask = graph.input("attention_mask");
        String state = embeddings(base + "embeddings.", mask);
        String keys = graph.cast(mask, Graph.INT32);
        for (int i = 0; i < config.path("num_hidden_layers").asInt(); i++) {
            state = layer(base + "encoder.layer." + i + ".", state, keys);
        }
        if (weights.has("classifier.out_proj.weight")) {
            state = classifier(state, "classifier.dense", "classifier.out_proj");
        } else if (weights.has("classifier.weight")) {
            state = classifier(state, base + "pooler.dense", "classifier");
        }
        return graph.withOutput(state);
    }

    private String embeddings(String name, String mask) throws IOException {
        long beforeFirst = roberta ? config.path("pad_token_id").asLong(1) : -1;
        String positions = graph.op("Add", graph.op("CumSum", mask, graph.integer(1)), graph.integer(beforeFirst));
        String segments = roberta ? graph.integer(0) : graph.input("token_type_ids");
        String sum = graph.op("Gather", weight(name + "word_embeddings.weight"), graph.input("input_ids"));
        sum = graph.op("Add", sum, graph.op("Gather", weight(name + "position_embeddings.weight"), positions));
        sum = graph.op("Add", sum, graph.op("Gather", weight(name + "token_type_embeddings.weight"), segments));
        return normalized(name + "LayerNorm", sum);
    }

    private String layer(String name, String state, String keys) throws IOException {
        Rounded input = rounded(state);
        String attended = graph.runtimeOp(
                "MultiHeadAttention",
                List.of(
                        dense(name + "attention.self.query", input),
                        dense(name + "attention.self.key", input),
                        dense(name + "attention.self.value", input),
                        "",
                        keys),
                Graph.attribute("num_heads", config.path("num_attention_heads").asLong()));
        String mixed = residual(name + "attention.output.", attended, state);
        String widened = graph.op("Gelu", dense(name + "intermediate.dense", rounded(mixed)));
        return residual(name + "output.", widened, mixed);
    }

    private String residual(String name, String change, String state) throws IOException {
        return normalized(name + "LayerNorm", graph.op("Add", dense(name + "dense", rounded(change)), state));
    }

    private String classifier(String state, String pooler, String head) throws IOException {
        String firstToken = graph.op("Gather", List.of(state, graph.integer(0)), Graph.attribute("axis", 1));
        return exactDense(head, graph.op("Tanh", exactDense(pooler, firstToken)));
    }

    private String normalized(String name, String value) throws IOException {
        return graph.op(
                "LayerNormalization",
                List.of(value, weight(name + ".weight"), weight(name + ".bias")),
                Graph.realAttribute(
                        "epsilon", (float) config.path("layer_norm_eps").asDouble(1e-12)));
    }

    private String exactDense(String name, String value) throws IOException {
        return graph.op(
                "Gemm", List.of(value, weight(name + ".weight"), weight(name + ".bias")), Graph.attribute("transB", 1));
    }

    /** Bytes, and what one step of them is worth. */
    private record Rounded(String bytes, String step) {}

    // Each token has its own step, so a text's result does not depend on the others in its batch.
    private Rounded rounded(String value) {
        String step = step(value, INPUT_LEVELS);
        String steps = graph.op("Div", value, step);
        return new Rounded(graph.op("QuantizeLinear", steps, graph.real(1), graph.unsignedByte(INPUT_ZERO)), step);
    }

    // The runtime rounds the weights once, when it folds the graph's constants.
    private String dense(String name, Rounded input) throws IOException {
        String exact = weight(name + ".weight");
        String step = step(exact, WEIGHT_LEVELS);
        String bytes = graph.cast(graph.op("Round", graph.op("Transpose", graph.op("Div", exact, step))), Graph.INT8);
        String product = graph.runtimeOp(
                "MatMulIntegerToFloat",
                List.of(
                        input.bytes(),
                        bytes,
                        graph.real(1),
                        graph.op("Squeeze", step, graph.axis(1)),
                        graph.unsignedByte(INPUT_ZERO)));
        return graph.op("Add", graph.op("Mul", product, input.step()), weight(name + ".bias"));
    }

    private String step(String rows, int levels) {
        String largest = graph.op("ReduceMax", graph.op("Abs", rows), graph.axis(-1));
        return graph.op("Div", graph.op("Max", largest, graph.real(1e-9f)), graph.real(levels));
    }

    private String weight(String name) throws IOException {
        return graph.stored(file, weights.floats(name));
    }
}
