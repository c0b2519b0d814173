package ghostlight.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

class BackgroundTest {
    @Test
    void theCallerGetsTheWorksOwnFailure() {
        GhostlightException failure = new GhostlightException(Message.of("app.checking"));
        try (Background<String> work = new Background<>(progress -> {
            throw failure;
        })) {
            assertThatThrownBy(work::get).isSameAs(failure);
        }
    }

    @Test
    void closingStopsEndlessWorkAndWaitsForIt() {
        AtomicBoolean ended = new AtomicBoolean();
        Background<String> work = new Background<>(progress -> {
            try {
                while (true) {
                    progress.report(Message.of("app.checking"), -1);
                }
            } finally {
                ended.set(true);
            }
        });

        work.close();

        assertThat(ended).isTrue();
    }
}
