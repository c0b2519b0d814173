package ghostlight.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import ghostlight.model.ConflictException;
import ghostlight.model.Progress;
import ghostlight.model.Suggestion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MaskedConflictTest {
    @Test
    void neitherVersionShowsASecretThatOnlyItsSlotGivesAway(@TempDir Path folder) throws IOException {
        Path store = Files.writeString(folder.resolve("memories.jsonl"), """
                {"id":"a","time":"2026-01-01","slot":"wifi password","value":"tr0mbone-55","text":"Guests join with tr0mbone-55"}
                {"id":"b","time":"2026-02-01","slot":"wifi password","value":"tr0mbone-66","text":"Guests join with tr0mbone-66"}
                """);
        try (Session session = Ghostlight.in(folder.resolve("home")).open(AuditOptions.of(store, List.of()))) {
            Suggestion fix = session.audit(Progress.NONE).findings().get(0).suggestion();
            Files.writeString(store, Files.readString(store).replace("Guests", "Visitors"));

            ConflictException conflict = catchThrowableOfType(
                    ConflictException.class, () -> session.changes().apply(List.of(fix), false));

            assertThat(conflict.versions()).singleElement().satisfies(both -> {
                assertThat(both.reviewed()).isEqualTo("Guests join with •••••••••••");
                assertThat(both.now()).isEqualTo("Visitors join with •••••••••••");
            });
        }
    }
}
