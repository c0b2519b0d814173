package ghostlight.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ghostlight.model.AuditSummary;
import ghostlight.model.Correction;
import ghostlight.model.Decision;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorkspaceTest {
    private static final Path STORE = Path.of("/agents/mara");
    private static final Correction CORRECTION = Correction.link("b", "a");

    @TempDir
    Path home;

    @Test
    void readingCreatesNothing() {
        assertThat(new Workspace(home).decisions(STORE).entries()).isEmpty();
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void storesDoNotSeeEachOthersRows() {
        new Workspace(home).corrections(STORE).add(CORRECTION);

        assertThat(new Workspace(home).corrections(STORE).list()).containsExactly(CORRECTION);
        assertThat(new Workspace(home).corrections(Path.of("/agents/joao")).list())
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"noise", "cut short", "zeroed body", "a few bytes"})
    void aDamagedWorkspaceIsSetAsideAndRebuilt(String damage) throws IOException {
        new Workspace(home).corrections(STORE).add(CORRECTION);
        Path file = home.resolve("workspace.mv.db");
        byte[] bytes = Files.readAllBytes(file);
        switch (damage) {
            case "noise" -> new Random(1).nextBytes(bytes);
            case "cut short" -> bytes = Arrays.copyOf(bytes, 5000);
            case "zeroed body" -> Arrays.fill(bytes, 8192, bytes.length, (byte) 0);
            default -> bytes = new byte[] {1, 2, 3};
        }
        Files.write(file, bytes);
        Workspace workspace = new Workspace(home);

        workspace.corrections(STORE).add(Correction.unlink("c", "d"));

        assertThat(workspace.corrections(STORE).list()).containsExactly(Correction.unlink("c", "d"));
        assertThat(workspace.takeNotices())
                .singleElement()
                .satisfies(
                        notice -> assertThat((Path) notice.arguments().get(0)).isNotEmptyFile());
    }

    @Test
    void aNewerFormatIsRefusedAndLeftAlone() throws SQLException {
        new Workspace(home).corrections(STORE).add(CORRECTION);
        try (Connection connection = DriverManager.getConnection("jdbc:h2:" + home.resolve("workspace"), "", "");
                Statement statement = connection.createStatement()) {
            statement.execute("INSERT INTO format_version VALUES (99)");
        }

        assertThatThrownBy(() -> new Workspace(home).corrections(STORE).list()).hasMessage("workspace.tooNew");
    }

    @Test
    void purgeLeavesNoTraceInTheFile() throws IOException {
        Workspace workspace = new Workspace(home);
        workspace
                .documents(STORE)
                .put(
                        "kind",
                        Map.of(
                                "answer",
                                "{\"memory\":\"m1\",\"text\":\"opensesame\"}",
                                "other",
                                "{\"memory\":\"m2\"}"));

        workspace.purge(STORE, "m1");

        assertThat(workspace.documents(STORE).all("kind")).containsOnlyKeys("other");
        assertThat(Files.readString(home.resolve("workspace.mv.db"), StandardCharsets.ISO_8859_1))
                .doesNotContain("opensesame");
    }

    @Test
    void theTrendSkipsAnAuditThatChangedNothingThatDay() {
        AuditLog log = new Workspace(home).audits(STORE);
        Stream.of("01T09", "01T10", "02T09")
                .forEach(time ->
                        log.add(new AuditSummary(Instant.parse("2026-03-" + time + ":00:00Z"), 9, 1, 1, 0, 0, 2)));

        assertThat(log.list())
                .extracting(audit -> audit.time().toString())
                .containsExactly("2026-03-01T09:00:00Z", "2026-03-02T09:00:00Z");
    }

    @Test
    void settingsFromTwoProcessesAreBothKept() {
        Settings window = new Workspace(home).settings();
        assertThat(window.get("theme")).isEmpty();
        new Workspace(home).settings().put(Map.of("theme", "深色"));

        window.put(Map.of("size", "14"));

        assertThat(new Workspace(home).settings().get("theme")).contains("深色");
    }

    @Test
    void confirmedDecisionsSurviveAKillWhileAnotherProcessShares() throws Exception {
        Process child = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Decider.class.getName(),
                        home.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        List<String> confirmed = new ArrayList<>();
        try (BufferedReader lines = child.inputReader()) {
            while (confirmed.size() < 8) {
                confirmed.add(Objects.requireNonNull(lines.readLine(), "the child ended"));
                new Workspace(home).documents(STORE).put("kind", Map.of("from the parent", "x"));
            }
        } finally {
            child.destroyForcibly().waitFor();
        }
        Workspace workspace = new Workspace(home);

        assertThat(workspace.decisions(STORE).entries())
                .extracting(DecisionLog.Entry::findingId)
                .containsAll(confirmed);
        assertThat(workspace.takeNotices()).isEmpty();
    }

    /** Decides until it is killed, and prints each decision once its call has returned. */
    static final class Decider {
        private Decider() {}

        public static void main(String[] arguments) {
            DecisionLog log = new Workspace(Path.of(arguments[0])).decisions(STORE);
            for (int i = 0; i < 10_000; i++) {
                log.replace(
                        List.of(),
                        List.of(new DecisionLog.Entry(
                                "f" + i, Decision.Kind.REJECTED, Instant.EPOCH, null, null, "", Set.of(), List.of())),
                        List.of());
                System.out.println("f" + i);
            }
        }
    }
}
