package ghostlight.app;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.model.Audit;
import ghostlight.model.Finding;
import ghostlight.model.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The first answer after a small change to a large store says what the whole audit then says. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class PreviewTest {
    private static final String STANDING = """
            # Memory

            ## Kiln
            - The kiln controller listens on port 4100.
            - ⏳ Glaze inventory migration in progress
            - The apprentice badge opens the side door.

            ## Odile
            - Odile lives in Ghent.
            - 窑炉报表的端口是 7300。
            """;

    private Path memory;
    private Path note;
    private Session session;
    private Audit before;

    @BeforeAll
    void auditALargeStore(@TempDir Path folder) throws IOException {
        Path notes = Files.createDirectories(folder.resolve("store/memory"));
        memory = Files.writeString(notes.resolveSibling("MEMORY.md"), STANDING);
        Files.write(
                notes.resolve("2026-03-01.md"),
                IntStream.range(0, 5_200).mapToObj(i -> "- Swept bay b" + i).toList());
        note = Files.writeString(notes.resolve("2026-04-01.md"), "- Swept the yard\n");
        Path talk = Files.writeString(folder.resolve("talk.jsonl"), """
                {"conversation": "c", "role": "user", "text": "Which port does the kiln controller listen on?", "time": "2026-04-02T09:00:00Z"}
                {"conversation": "c", "role": "assistant", "text": "It listens on port 4100."}
                """);
        session = Ghostlight.in(folder.resolve("home"))
                .open(AuditOptions.of(notes.getParent(), List.of(talk))
                        .withNow(Instant.parse("2026-04-03T00:00:00Z"))
                        .withEngine(EngineChoice.BUILTIN));
    }

    @BeforeEach
    void startFromTheUsualStore() throws IOException {
        Files.writeString(memory, STANDING);
        Files.writeString(note, "- Swept the yard\n");
        before = session.audit(Progress.NONE);
    }

    @AfterAll
    void close() {
        session.close();
    }

    @ParameterizedTest
    @CsvSource({
        "The kiln controller now listens on port 4200., The kiln controller listens on port 4100.",
        "Finished the glaze inventory migration ✅, ⏳ Glaze inventory migration in progress",
        "Odile moved to Turin this month., Odile lives in Ghent.",
        "窑炉报表的端口改为 7400。, 窑炉报表的端口是 7300。"
    })
    void newsOutdatesAStandingLine(String news, String outdated) throws IOException {
        assertThat(ghostsIn(before)).isEmpty();

        Files.writeString(note, "- " + news + "\n", StandardOpenOption.APPEND);

        assertThat(ghostsIn(preview())).containsExactly(outdated);
    }

    @Test
    void anAnswerBecomesStale() throws IOException {
        Files.writeString(note, "- The kiln controller now listens on port 4200.\n");

        assertThat(preview().findings()).extracting(Finding::rule).contains("stale-answer");
    }

    @Test
    void aFindingGoesWithItsLineOrItsEvidence() throws IOException {
        Files.writeString(
                note, "- Odile moved to Turin this month.\n- The kiln controller now listens on port 4200.\n");
        assertThat(ghostsIn(preview())).hasSize(2);

        Files.writeString(memory, STANDING.replace("4100", "4200"));
        assertThat(ghostsIn(preview())).containsExactly("Odile lives in Ghent.");

        Files.writeString(note, "- The kiln controller now listens on port 4200.\n");
        assertThat(ghostsIn(preview())).isEmpty();
    }

    @Test
    void aRemovedLineHasVanished() throws IOException {
        Files.writeString(memory, STANDING.replace("- The apprentice badge opens the side door.\n", ""));

        assertThat(preview().findings()).extracting(Finding::rule).contains("vanished");
    }

    @Test
    void aFixNamesTheLineWhereItsMemoryNowStands() throws IOException {
        Files.writeString(note, "- Odile moved to Turin this month.\n");
        preview();

        Files.writeString(memory, "\n\n" + STANDING);

        assertThat(preview().findings())
                .filteredOn(finding -> finding.rule().equals("ghost-memory"))
                .extracting(finding ->
                        finding.suggestion().edits().get(0).target().place().line())
                .containsExactly(11);
    }

    @Test
    void thereIsNoneWithoutAChangeOrAfterALargeOne() throws IOException {
        List<Audit> previews = new ArrayList<>();
        session.auditAgain(Progress.NONE, previews::add);
        Files.write(
                note,
                IntStream.range(0, 300).mapToObj(i -> "- Fired shelf s" + i).toList());
        session.auditAgain(Progress.NONE, previews::add);

        assertThat(previews).isEmpty();
    }

    private Audit preview() {
        List<Audit> previews = new ArrayList<>();
        Audit whole = session.auditAgain(Progress.NONE, previews::add);
        assertThat(previews).hasSize(1);
        assertThat(previews.get(0).findings().stream().map(Finding::id))
                .containsExactlyInAnyOrderElementsOf(
                        whole.findings().stream().map(Finding::id).toList());
        return previews.get(0);
    }

    private static List<String> ghostsIn(Audit audit) {
        return audit.findings().stream()
                .filter(finding -> finding.rule().equals("ghost-memory"))
                .flatMap(finding -> finding.memories().stream())
                .map(id -> audit.analysis().memory(id).text())
                .toList();
    }
}
