package ghostlight.onnx;

import ai.djl.huggingface.tokenizers.Encoding;
import ai.djl.huggingface.tokenizers.HuggingFaceTokenizer;
import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OnnxValue;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtLoggingLevel;
import ai.onnxruntime.OrtSession;
import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;

/** A loaded model and its tokenizer. No other class touches the native libraries. */
final class Network implements AutoCloseable {
    private static final int MAX_TOKENS = 256;
    private static final int MAX_THREADS = 8;

    private final OrtEnvironment environment;
    private final HuggingFaceTokenizer tokenizer;
    private final OrtSession session;
    private final ModelFiles files;

    private Network(ModelFiles files) throws IOException, OrtException {
        this.files = files;
        environment = OrtEnvironment.getEnvironment(OrtLoggingLevel.ORT_LOGGING_LEVEL_FATAL);
        environment.setTelemetry(false);
        tokenizer = HuggingFaceTokenizer.builder()
                .optTokenizerPath(files.tokenizer())
                .optPadding(false)
                .optTruncation(true)
                .optMaxLength(MAX_TOKENS)
                .build();
        try {
            session = sessionOf(files, environment);
        } catch (IOException | OrtException | RuntimeException e) {
            tokenizer.close();
            throw e;
        }
    }

    private static OrtSession sessionOf(ModelFiles files, OrtEnvironment environment) throws IOException, OrtException {
        try (OrtSession.SessionOptions options = new OrtSession.SessionOptions()) {
            options.setIntraOpNumThreads(
                    Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors()));
            options.addConfigEntry("session.intra_op.allow_spinning", "0");
            if (files.onnx()) {
                return environment.createSession(files.weights().toString(), options);
            }
            options.addConfigEntry(
                    "session.model_external_initializers_file_folder_path",
                    files.folder().toAbsolutePath().toString());
            return environment.createSession(BertGraph.of(files.weights(), files.config()), options);
        }
    }

    static Network load(ModelFiles files) {
        // Left alone, the tokenizer library reports its use, and fetches a GPU build of itself.
        System.setProperty("ai.djl.offline", "true");
        System.setProperty("OPT_OUT_TRACKING", "true");
        System.setProperty("RUST_FLAVOR", "cpu");
        System.setProperty("DJL_CACHE_DIR", UserCache.folder().resolve("native").toString());
        try {
            return new Network(files);
        } catch (IOException | OrtException | RuntimeException e) {
            throw files.unusable(e);
        } catch (LinkageError e) {
            throw new GhostlightException(
                    Message.of("models.unsupported", System.getProperty("os.name"), System.getProperty("os.arch")), e);
        }
    }

    /**
     * Runs the model on single texts or on pairs.
     *
     * @param done hears each input's position and vector: the mean over its tokens, where the model gives one for each
     */
    void run(List<List<String>> inputs, ObjIntConsumer<float[]> done) {
        List<Tokens> tokens = inputs.stream().map(this::tokens).toList();
        for (List<Integer> batch :
                Batches.byLength(tokens.stream().map(Tokens::length).toList())) {
            List<float[]> vectors = runBatch(batch.stream().map(tokens::get).toList());
            for (int i = 0; i < batch.size(); i++) {
                done.accept(vectors.get(i), batch.get(i));
            }
        }
    }

    private Tokens tokens(List<String> texts) {
        Encoding encoding =
                texts.size() == 1 ? tokenizer.encode(texts.get(0)) : tokenizer.encode(texts.get(0), texts.get(1));
        return new Tokens(encoding.getIds(), encoding.getTypeIds());
    }

    private List<float[]> runBatch(List<Tokens> batch) {
        Map<String, OnnxTensor> inputs = new HashMap<>();
        try {
            for (String name : session.getInputNames()) {
                inputs.put(name, OnnxTensor.createTensor(environment, Tokens.padded(batch, name)));
            }
            try (OrtSession.Result result = session.run(inputs)) {
                return vectors(
                        result.get("sentence_embedding").orElse(result.get(0)).getValue(), batch);
            }
        } catch (OrtException e) {
            throw files.unusable(e);
        } finally {
            OnnxValue.close(inputs);
        }
    }

    private List<float[]> vectors(Object output, List<Tokens> batch) {
        if (output instanceof float[][] perText) {
            return List.of(perText);
        }
        if (output instanceof float[][][] perToken) {
            return IntStream.range(0, batch.size())
                    .mapToObj(i -> batch.get(i).mean(perToken[i]))
                    .toList();
        }
        throw new GhostlightException(Message.of("models.wrongKind", files.folder()));
    }

    @Override
    public void close() {
        tokenizer.close();
        try {
            session.close();
        } catch (OrtException e) {
            throw files.unusable(e);
        }
    }
}
