package ghostlight.onnx;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.model.Progress;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("host")
class RealModelsHostTest {
    // Each test has a folder of its own, so that no cached vector can stand in for the model.
    @TempDir
    Path folder;

    @Test
    void theEnglishModelFindsTheSameTopicInOtherWords() throws IOException {
        copy(Purpose.ENGLISH);
        try (LocalModels models = new LocalModels(folder)) {
            assertNearer(models.english(), "Her home is in Lisbon", "She moved to Porto", "The kiln needs a new shelf");
        }
    }

    @Test
    void theEntailmentModelTellsARestatementFromAContradiction() throws IOException {
        copy(Purpose.ENTAILMENT);
        try (LocalModels models = new LocalModels(folder)) {
            List<Entailment.Scores> scores = models.entailment()
                    .orElseThrow()
                    .judge(
                            List.of(
                                    new Entailment.Pair("She sold her car last week.", "She no longer has the car."),
                                    new Entailment.Pair("The shop is closed today.", "The shop is open today."),
                                    new Entailment.Pair("A man is cooking.", "A man is cooking for his sister.")),
                            Progress.NONE);

            assertThat(scores.get(0).entailment()).isGreaterThan(0.5);
            assertThat(scores.get(1).contradiction()).isGreaterThan(0.5);
            assertThat(scores.get(2).neutral()).isGreaterThan(0.5);
        }
    }

    @Test
    void theMultilingualModelReadsChineseAndMixedText() throws IOException {
        copy(Purpose.MULTILINGUAL);
        try (LocalModels models = new LocalModels(folder)) {
            assertReadsChinese(models.multilingual().orElseThrow());
        }
    }

    @Test
    void soDoesAnOnnxExportInTheUsersOwnFolder() throws IOException {
        copy(Purpose.MULTILINGUAL);
        ModelFiles files = ModelFiles.find(folder.resolve("multilingual")).orElseThrow();
        Files.write(files.folder().resolve("model.onnx"), BertGraph.of(files.weights(), files.config()));
        // Without it, only the exported graph can be loaded.
        Files.delete(files.folder().resolve("config.json"));

        try (LocalModels models = new LocalModels(folder)) {
            assertReadsChinese(models.multilingual().orElseThrow());
        }
    }

    private static void assertReadsChinese(Embedder embedder) {
        assertNearer(embedder, "她住在成都", "她的家已经搬到杭州", "窑炉需要换一块隔板");
        assertNearer(embedder, "备份每天晚上运行", "The backup job runs nightly", "The landlord raised the rent");
    }

    private static void assertNearer(Embedder embedder, String text, String near, String far) {
        List<float[]> vectors = embedder.embed(List.of(text, near, far), Progress.NONE);
        assertThat(Embedder.similarity(vectors.get(0), vectors.get(1)))
                .isGreaterThan(Embedder.similarity(vectors.get(0), vectors.get(2)) + 0.25);
    }

    private void copy(Purpose purpose) throws IOException {
        Path copy = Files.createDirectory(folder.resolve(purpose.folderName()));
        try (DirectoryStream<Path> files =
                Files.newDirectoryStream(RealModels.folder().resolve(purpose.folderName()))) {
            for (Path file : files) {
                Files.copy(file, copy.resolve(file.getFileName()));
            }
        }
    }
}
