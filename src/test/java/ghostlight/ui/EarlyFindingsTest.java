package ghostlight.ui;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.onnx.TinyModel;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The model engine is held at its first text, as a slow computer would hold it. */
class EarlyFindingsTest extends AppTest {
    private final CompletableFuture<Void> reached = new CompletableFuture<>();
    private final CompletableFuture<Void> released = new CompletableFuture<>();

    @BeforeEach
    void openWhileTheModelReads() throws IOException {
        launch();
        TinyModel.embedder(app.folders().models().resolve("english"), 1);
        onProgress((stage, fraction) -> {
            if (stage.key().equals("models.embedding")) {
                reached.complete(null);
                released.join();
            }
        });
        open(Ledgers.write(
                folder,
                Ledgers.record("a1", "ana", "desk", "4B", "Sits at desk 4B", "2026-01-07"),
                Ledgers.record("a2", "ana", "desk", "9C", "Sits at desk 9C", "2026-03-07"),
                prose("I live in Porto.", "2026-01-05"),
                prose("I moved to Ghent.", "2026-03-05"),
                prose("I swim twice a week.", "2026-01-06"),
                prose("I now go to the pool three times a week.", "2026-03-06")));
        await(reached::isDone);
    }

    @AfterEach
    void release() {
        released.complete(null);
    }

    @Test
    void aFindingCanBeApprovedAtOnceAndTheApprovalOutlivesTheFullerAudit() {
        assertThat(engine()).isEqualTo("builtin");
        assertThat(shows(".foot-bar .progress-bar")).isTrue();
        clickOn(awaitNode("#approve"));
        awaitText("#approved-count", "1 change approved");

        release();
        awaitAudit();
        settle();

        assertThat(engine()).isEqualTo("model");
        assertThat(shows(".foot-bar .progress-bar")).isFalse();
        assertThat(textOf("#approved-count")).isEqualTo("1 change approved");
    }

    @Test
    void cancellingKeepsWhatHasArrived() {
        clickOn(awaitNode("#cancel-audit"));
        release();
        settle();

        assertThat(engine()).isEqualTo("builtin");
        assertThat(shows("#approve")).isTrue();
        assertThat(shows(".foot-bar .progress-bar")).isFalse();
    }

    private String engine() {
        return onFx(() -> store().audit().engine());
    }

    /** A memory that declares no slot, and so gives the model something to read. */
    private static String prose(String text, String day) {
        return "{\"text\":\"%s\",\"time\":\"%sT09:00:00Z\"}".formatted(text, day);
    }
}
