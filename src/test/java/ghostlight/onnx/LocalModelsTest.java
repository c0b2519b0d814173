package ghostlight.onnx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import ghostlight.model.Progress;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LocalModelsTest {
    private static final List<String> TEXTS = List.of("the red gate is open", "门", "the gate is shut");
    private static final Progress NO_WORK = (stage, fraction) -> {
        throw new AssertionError("The model ran");
    };

    @TempDir
    Path folder;

    @Test
    void aTextsVectorDoesNotDependOnItsBatchOrPosition() throws IOException {
        TinyModel.embedder(folder.resolve("english"), 1);
        List<float[]> together = embed(TEXTS, Progress.NONE);
        Files.delete(cache());

        for (int i = 0; i < TEXTS.size(); i++) {
            float[] alone = embed(List.of(TEXTS.get(i)), Progress.NONE).get(0);
            assertThat(Embedder.similarity(alone, together.get(i))).isCloseTo(1, within(1e-4));
        }
        assertThat(Embedder.similarity(together.get(0), together.get(1))).isLessThan(0.999);
    }

    @Test
    void aLaterRunReadsTheCacheWhichHoldsNoText() throws IOException {
        TinyModel.embedder(folder.resolve("english"), 1);
        List<float[]> first = embed(TEXTS, Progress.NONE);

        assertThat(embed(TEXTS, NO_WORK)).containsExactlyElementsOf(first);
        assertThat(Files.readString(cache(), StandardCharsets.ISO_8859_1)).doesNotContain("gate");
    }

    @Test
    void anInstallersModelServesAndIsCachedInTheUsersFolder(@TempDir Path bundled) throws IOException {
        TinyModel.embedder(bundled.resolve("english"), 1);
        System.setProperty("ghostlight.bundledModels", bundled.toString());
        try {
            assertThat(embed(TEXTS, Progress.NONE)).hasSameSizeAs(TEXTS);
        } finally {
            System.clearProperty("ghostlight.bundledModels");
        }

        assertThat(cache()).exists();
        assertThat(bundled.resolve("cache")).doesNotExist();
    }

    @Test
    void aDamagedCacheIsMended() throws IOException {
        TinyModel.embedder(folder.resolve("english"), 1);
        List<float[]> first = embed(TEXTS, Progress.NONE);
        byte[] bytes = Files.readAllBytes(cache());
        bytes[bytes.length - 10] ^= 0x55;
        Files.write(cache(), bytes);

        List<float[]> mended = embed(TEXTS, Progress.NONE);

        assertThat(mended.get(0)).containsExactly(first.get(0), within(1e-4f));
        assertThat(embed(TEXTS, NO_WORK)).containsExactlyElementsOf(mended);
    }

    @Test
    void aReplacedModelDoesNotUseTheOldOnesCache() throws IOException {
        TinyModel.embedder(folder.resolve("english"), 1);
        float[] before = embed(TEXTS, Progress.NONE).get(0);
        TinyModel.embedder(folder.resolve("english"), 2);

        assertThat(embed(TEXTS, Progress.NONE).get(0)).isNotEqualTo(before);
    }

    @Test
    void aCacheThatCannotBeWrittenIsDoneWithout() throws IOException {
        TinyModel.embedder(folder.resolve("english"), 1);
        Files.writeString(folder.resolve("cache"), "in the way");

        assertThat(embed(TEXTS, Progress.NONE)).hasSize(3);
    }

    @Test
    void cancellingKeepsWhatWasComputed() throws IOException {
        TinyModel.embedder(folder.resolve("english"), 1);
        Progress cancelling = (stage, fraction) -> {
            if (fraction > 0) {
                throw new CancellationException();
            }
        };

        assertThatThrownBy(() -> embed(TEXTS, cancelling)).isInstanceOf(CancellationException.class);
        assertThat(embed(List.of("门"), NO_WORK)).hasSize(1);
    }

    @Test
    void hugeAndBrokenTextsAreRead() throws IOException {
        TinyModel.embedder(folder.resolve("english"), 1);

        assertThat(embed(List.of("the gate ".repeat(100_000), "red \uD83D", "gate \0 😀"), Progress.NONE))
                .hasSize(3);
    }

    @Test
    void aUsersOwnOnnxModelServesAsTheMultilingualOne() throws IOException {
        Path own = folder.resolve("multilingual");
        TinyModel.embedder(own, 1);
        ModelFiles files = ModelFiles.find(own).orElseThrow();
        Files.write(own.resolve("model.onnx"), BertGraph.of(files.weights(), files.config()));
        Files.delete(own.resolve("config.json"));

        try (LocalModels models = new LocalModels(folder)) {
            assertThat(models.usable()).isTrue();
            assertThat(models.entailment()).isEmpty();
            assertThat(models.multilingual()
                            .orElseThrow()
                            .embed(List.of("门"), Progress.NONE)
                            .get(0))
                    .hasSize(16);
        }
    }

    @Test
    void entailmentFollowsTheModelsOwnOrderOfLabels() throws IOException {
        Entailment.Scores one = judge("a", "contradiction", "entailment", "neutral");
        Entailment.Scores other = judge("b", "ENTAILMENT", "NEUTRAL", "CONTRADICTION");

        assertThat(one.entailment() + one.neutral() + one.contradiction()).isCloseTo(1, within(1e-9));
        assertThat(other.entailment())
                .isCloseTo(one.contradiction(), within(1e-9))
                .isNotEqualTo(one.entailment());
        assertThatThrownBy(() -> judge("c", "good", "bad")).hasMessage("models.noLabels");
    }

    @Test
    void aMissingOrDamagedModelGetsAMessage() throws IOException {
        assertThatThrownBy(() -> embed(TEXTS, Progress.NONE)).hasMessage("models.notInstalled");

        TinyModel.embedder(folder.resolve("english"), 1);
        Files.writeString(folder.resolve("english/model.onnx"), "<html>Sign in</html>");
        assertThatThrownBy(() -> embed(TEXTS, Progress.NONE)).hasMessage("models.unusable");
    }

    @Test
    void batchesHoldInputsOfLikeLength() {
        assertThat(Batches.byLength(List.of(Batches.MAX_TOKENS, 3, Batches.MAX_TOKENS / 2, 2)))
                .containsExactly(List.of(3, 1), List.of(2), List.of(0));
    }

    private Entailment.Scores judge(String name, String... labels) throws IOException {
        TinyModel.classifier(folder.resolve(name).resolve("entailment"), labels);
        try (LocalModels models = new LocalModels(folder.resolve(name))) {
            Entailment.Pair pair = new Entailment.Pair("the gate is open", "the gate is shut");
            return models.entailment()
                    .orElseThrow()
                    .judge(List.of(pair), Progress.NONE)
                    .get(0);
        }
    }

    private List<float[]> embed(List<String> texts, Progress progress) {
        try (LocalModels models = new LocalModels(folder)) {
            return models.english().embed(texts, progress);
        }
    }

    private Path cache() {
        return folder.resolve("cache/english.vectors");
    }
}
