package ghostlight.app;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.model.Audit;
import ghostlight.model.Check;
import ghostlight.model.Edit;
import ghostlight.model.ErrorEstimate;
import ghostlight.model.Finding;
import ghostlight.model.Memory;
import ghostlight.model.Mutes;
import ghostlight.model.Progress;
import ghostlight.model.Receipt;
import ghostlight.model.SinceLastTime;
import ghostlight.model.Suggestion;
import ghostlight.testing.Fixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CareTest {
    private static final String NOTES =
            "# Garden\n\n- The shed key hangs behind the water butt.\n- Compost is turned on Sundays.\n- Next: order the hose, still waiting on a quote\n";

    @TempDir
    Path folder;

    private Path file;
    private Session session;

    @BeforeEach
    void open() throws IOException {
        file = Files.writeString(Files.createDirectory(folder.resolve("store")).resolve("MEMORY.md"), NOTES);
        session = Ghostlight.in(folder.resolve("home")).open(AuditOptions.of(file.getParent(), List.of()));
    }

    @AfterEach
    void close() {
        session.close();
    }

    @Test
    void aPersonsEditRetirementAndAdditionGoThroughApplyAndUndo() {
        session.care().edit(audit(), memory("shed key"), "The shed key is in the kitchen drawer.");
        session.care().edit(audit(), memory("Compost"), "");
        session.care().add(audit(), "Never prune the plum in winter.", memory("hose"));
        assertThat(file).hasContent(NOTES);

        Receipt receipt =
                session.changes().apply(Decisions.approvedIn(session.decisions().of(audit())), false);

        assertThat(file)
                .content()
                .contains("kitchen drawer", "- Never prune the plum in winter.")
                .doesNotContain("water butt", "Compost");
        assertThat(audit().findings()).extracting(Finding::rule).doesNotContain("reported", "vanished");
        session.changes().undo(receipt.transaction().id(), Set.of(), false);
        assertThat(file).hasContent(NOTES);
        assertThat(session.decisions().of(audit())).isEmpty();
        assertThat(audit().findings()).extracting(Finding::rule).doesNotContain("vanished", "returned");
    }

    @Test
    void anAgentsReportWaitsForAPersonAndALaterConfirmationSettlesIt() {
        session.care()
                .report(
                        memory("Compost"),
                        Suggestion.Verdict.NEEDS_UPDATE,
                        Check.Source.AGENT,
                        "They said Saturdays.",
                        "Compost is turned on Saturdays.");

        assertThat(audit().findings())
                .filteredOn(finding -> finding.rule().equals("reported"))
                .singleElement()
                .satisfies(finding -> assertThat(finding.suggestion().edits())
                        .extracting(Edit::newText)
                        .containsExactly("Compost is turned on Saturdays."));
        assertThat(session.decisions().of(audit())).isEmpty();

        session.care().report(memory("Compost"), Suggestion.Verdict.STILL_VALID, Check.Source.PERSON, "", null);
        assertThat(audit().findings()).extracting(Finding::rule).doesNotContain("reported");
        assertThat(audit().upkeep().checksOf(memory("Compost")))
                .extracting(Check::source)
                .containsExactly(Check.Source.AGENT, Check.Source.PERSON);
    }

    @Test
    void aPinnedMemoryIsNotAskedAbout() {
        Memory hose = memory("hose");
        assertThat(audit().findings()).flatExtracting(Finding::memories).contains(hose.id());

        session.care().setPinned(hose, true);

        assertThat(audit().findings()).flatExtracting(Finding::memories).doesNotContain(hose.id());
    }

    @Test
    void aSpotCheckDrawsEachStatementOnceAndEstimatesTheErrorRate() {
        List<Memory> drawn = Care.draw(audit(), 10, new Random(1));
        drawn.forEach(memory -> session.care()
                .report(
                        memory,
                        memory.text().contains("hose") ? Suggestion.Verdict.OUTDATED : Suggestion.Verdict.STILL_VALID,
                        Check.Source.SPOT_CHECK,
                        "",
                        null));

        assertThat(drawn).hasSize(3).doesNotHaveDuplicates();
        assertThat(session.care().estimate(Instant.EPOCH)).isEqualTo(new ErrorEstimate(3, 1));
    }

    @Test
    void theIntervalIsWilsons() {
        assertThat(new ErrorEstimate(10, 4).low()).isBetween(0.1681, 0.1683);
        assertThat(new ErrorEstimate(10, 4).high()).isBetween(0.6872, 0.6874);
        assertThat(new ErrorEstimate(10, 0).high()).isBetween(0.2774, 0.2776);
    }

    @Test
    void onlyAReviewMovesTheMarkOfWhatIsNew() throws IOException {
        assertThat(audit().sinceLastTime()).isEqualTo(SinceLastTime.FIRST_TIME);
        session.markReviewed(audit());
        Files.writeString(
                file,
                NOTES.replace("on Sundays", "on Saturdays")
                        .replace("The shed key hangs behind the water butt.", "Slugs hide under the third slab."));
        audit();

        Audit second = audit();

        assertThat(second.sinceLastTime().added())
                .containsExactly(memory("Slugs").id());
        assertThat(second.sinceLastTime().changed())
                .containsExactly(Map.entry(memory("Compost").id(), "Compost is turned on Sundays."));
        assertThat(second.sinceLastTime().vanished())
                .extracting(Memory::text)
                .containsExactly("The shed key hangs behind the water butt.");
        assertThat(second.findings())
                .filteredOn(finding -> second.sinceLastTime().newFindings().contains(finding.id()))
                .extracting(Finding::rule)
                .contains("vanished");
        session.markReviewed(second);
        assertThat(audit().sinceLastTime())
                .satisfies(since -> assertThat(
                                List.of(since.added(), since.changed().keySet(), since.vanished(), since.newFindings()))
                        .allMatch(Collection::isEmpty));
    }

    @Test
    void aSecretIsNotKeptInTheWorkspace() throws IOException {
        Files.writeString(file, NOTES + "- Weather feed key: sk-" + "x7Kq".repeat(8) + "\n");
        audit();
        Files.writeString(file, NOTES);

        assertThat(audit().findings())
                .filteredOn(finding -> finding.rule().equals("vanished"))
                .singleElement()
                .extracting(Finding::suggestion)
                .isNull();
        assertThat(Fixtures.bytesOf(folder.resolve("home")).toString())
                .contains("Weather feed")
                .doesNotContain("x7Kq");
    }

    @Test
    void rulesAndPathsCanBeSwitchedOff() throws IOException {
        Files.writeString(file, NOTES + "- Compost is turned on Sundays.\n");
        assertThat(audit().findings()).extracting(Finding::rule).contains("duplicate", "unchecked");

        session.setMutes(new Mutes(Set.of("duplicate"), Set.of()));
        assertThat(audit().findings())
                .extracting(Finding::rule)
                .contains("unchecked")
                .doesNotContain("duplicate");
        session.setMutes(new Mutes(Set.of(), Set.of("MEM*.md")));
        assertThat(audit().findings()).isEmpty();
    }

    @Test
    void aWatcherHearsOfANewFile() throws Exception {
        CountDownLatch heard = new CountDownLatch(1);
        audit();
        session.watch(heard::countDown);

        Files.writeString(
                Files.createDirectory(file.resolveSibling("memory")).resolve("2026-05-01.md"), "- Ordered the hose.\n");

        assertThat(heard.await(1, TimeUnit.MINUTES)).isTrue();
    }

    private Audit audit() {
        return session.audit(Progress.NONE);
    }

    private Memory memory(String words) {
        return audit().analysis().memories().stream()
                .filter(memory -> memory.text().contains(words))
                .findFirst()
                .orElseThrow();
    }
}
