package ghostlight.onnx;

import java.util.List;

/** The models that Ghostlight offers to fetch, pinned to a commit and a checksum. */
public final class Catalogue {
    /** A file, by its path in the model's repository. */
    public record Part(String path, long bytes, String sha256) {}

    /** A model. Its weights come last, so that a model whose download stopped does not count as installed. */
    public record Entry(Purpose purpose, String repository, String commit, String licence, List<Part> parts) {
        public long bytes() {
            return parts.stream().mapToLong(Part::bytes).sum();
        }
    }

    public static final List<Entry> MODELS = List.of(
            new Entry(
                    Purpose.ENTAILMENT,
                    "cross-encoder/nli-MiniLM2-L6-H768",
                    "b95119ce93d3e065de6214e38cd4a97b0f2f2c6d",
                    "Apache-2.0",
                    List.of(
                            new Part(
                                    "config.json",
                                    875,
                                    "8b0e41caff7567c0f53e6983f35591c3dec59507c9173ab125c5823394fb57f3"),
                            new Part(
                                    "tokenizer.json",
                                    1_356_048,
                                    "82139106e603ee4e1d5bc99d056ccbed5a92bc24848b1b5a7137c26e00d0dbf6"),
                            new Part(
                                    "model.safetensors",
                                    328_499_560,
                                    "ec9c5b6a08b60d7a01b465c7ed44b496244dfd1bed3274c95875a74cea89ab35"))),
            new Entry(
                    Purpose.ENGLISH,
                    "Xenova/all-MiniLM-L6-v2",
                    "751bff37182d3f1213fa05d7196b954e230abad9",
                    "Apache-2.0",
                    List.of(
                            new Part(
                                    "tokenizer.json",
                                    711_661,
                                    "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0"),
                            new Part(
                                    "onnx/model_quantized.onnx",
                                    22_972_370,
                                    "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1"))),
            new Entry(
                    Purpose.MULTILINGUAL,
                    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
                    "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
                    "Apache-2.0",
                    List.of(
                            new Part(
                                    "config.json",
                                    645,
                                    "6300193cb75e01cf80c96decef7187dfb33094d97cc1490b7ead6ff134476e4e"),
                            new Part(
                                    "tokenizer.json",
                                    9_081_518,
                                    "2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8"),
                            new Part(
                                    "model.safetensors",
                                    470_641_600,
                                    "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b"))));

    private Catalogue() {}
}
