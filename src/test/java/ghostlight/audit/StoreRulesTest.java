package ghostlight.audit;

import static ghostlight.testing.TestClaims.claim;
import static ghostlight.testing.TestClaims.declared;
import static ghostlight.testing.TestClaims.spanOf;
import static ghostlight.testing.TestClaims.supersedes;
import static ghostlight.testing.TestMemories.note;
import static ghostlight.testing.TestMemories.record;
import static ghostlight.testing.TestMemories.standing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import ghostlight.i18n.Messages;
import ghostlight.model.Doubt;
import ghostlight.model.Edit;
import ghostlight.model.Finding;
import ghostlight.model.Lapse;
import ghostlight.model.Link;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Suggestion;
import ghostlight.model.Survey;
import ghostlight.model.Upkeep;
import ghostlight.queries.Talks;
import ghostlight.slots.Inference;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The rules that look at the store alone, on links that stand in for an engine's. */
class StoreRulesTest {
    private static final Message REASON = Message.of("slots.declared");

    private final Memory lisbon = standing("a", "Mara lives in Lisbon.");
    private final Memory moved = note("b", "Mara moved to Berlin.", "2026-03-14");

    @Test
    void aValueThatIsOnlyInANoteIsWrittenIntoTheStandingMemoryWithTheNotesDate() {
        Finding ghost = only(check(
                List.of(lisbon, moved), supersedes(claim(moved, "home", "Berlin"), claim(lisbon, "home", "Lisbon"))));

        assertThat(ghost)
                .extracting(Finding::rule, Finding::memories, Finding::evidence)
                .containsExactly("ghost-memory", List.of("a"), List.of("b"));
        assertThat(ghost.suggestion().edits())
                .containsExactly(new Edit(
                        lisbon, "Mara lives in Berlin.", "Berlin", Instant.parse("2026-03-14T00:00:00Z"), "b"));
    }

    @Test
    void whereTheNewValueAlreadyStandsEveryOldOneIsRetiredByOneDecision() {
        Finding ghost = only(check(List.of(
                declared("a", "Lisbon", "2026-01-01"),
                declared("b", "Porto", "2026-02-01"),
                declared("c", "Berlin", "2026-03-01"))));

        assertThat(Messages.text(ghost.message(), Locale.ENGLISH))
                .endsWith("is now “Berlin”, but 2 memories still give “Porto” or an older value.");
        assertThat(ghost.suggestion().verdict()).isEqualTo(Suggestion.Verdict.OUTDATED);
        assertThat(ghost.suggestion().edits())
                .extracting(edit -> edit.target().id())
                .containsExactly("a", "b");
    }

    @Test
    void onlyTheStaleClauseChangesAndTheOtherFactsKeepTheirDate() {
        Memory two = record("a", "Mara lives in Lisbon and keeps bees.", "2026-01-01");
        Memory newer = record("b", "Mara lives in Berlin.", "2026-03-01");

        Finding ghost = only(check(
                List.of(two, newer),
                supersedes(claim(newer, "home", "Berlin"), claim(two, "home", "Lisbon", "Mara lives in Lisbon"))));

        assertThat(ghost.suggestion().edits())
                .extracting(Edit::newText, Edit::asOf)
                .containsExactly(tuple("Mara lives in Berlin and keeps bees.", null));
    }

    @Test
    void oneEventThatOutdatesTwoSlotsOfALineIsOneFinding() {
        Memory job = standing("a", "Works at Norrin as a welder.");
        Memory hired = note("b", "Started at Calder as a foreman.", "2026-04-01");

        Finding ghost = only(check(
                List.of(job, hired),
                supersedes(claim(hired, "employer", "Calder"), claim(job, "employer", "Norrin")),
                supersedes(claim(hired, "title", "foreman"), claim(job, "title", "welder"))));

        assertThat(ghost.suggestion().edits())
                .extracting(Edit::newText)
                .containsExactly("Works at Calder as a foreman.");
    }

    @Test
    void aDiaryIsNotAGhost() {
        Memory earlier = note("a", "Mara lives in Lisbon.", "2026-01-01");

        assertThat(check(
                        List.of(earlier, moved),
                        supersedes(claim(moved, "home", "Berlin"), claim(earlier, "home", "Lisbon"))))
                .isEmpty();
    }

    @Test
    void anOldValueWithALaterDateIsMisdatedAndSharesTheGhostsFix() {
        Memory copied = record("a", "Mara lives in Lisbon.", "2026-05-01");

        List<Finding> findings = check(
                List.of(copied, moved), supersedes(claim(moved, "home", "Berlin"), claim(copied, "home", "Lisbon")));

        assertThat(findings).extracting(Finding::rule).containsExactlyInAnyOrder("misdated", "ghost-memory");
        assertThat(findings.get(0).suggestion()).isEqualTo(findings.get(1).suggestion());
    }

    @Test
    void aConflictNamesBothSidesAndGuessesNoFix() {
        Finding conflict = only(check(List.of(declared("a", "Lisbon", null), declared("b", "Berlin", null))));

        assertThat(conflict)
                .extracting(Finding::rule, Finding::memories, Finding::suggestion)
                .containsExactly("conflict", List.of("a", "b"), null);
    }

    @Test
    void aPassedPlanLosesItsClauseButNotInADiary() {
        Memory plan = standing("a", "The boiler is in the loft. Service is due on 3 June.");
        Memory diary = note("b", "Service is due on 3 June.", "2026-05-01");
        List<Lapse> lapses = Stream.of(plan, diary)
                .map(memory ->
                        new Lapse(memory.id(), spanOf(memory, "Service is due on 3 June"), Instant.EPOCH, 0.8, REASON))
                .toList();

        Finding expired =
                only(check(List.of(plan, diary), new Inference(List.of(), List.of(), lapses, List.of()), List.of()));

        assertThat(expired.suggestion().edits())
                .extracting(Edit::newText)
                .containsExactly("The boiler is in the loft.");
    }

    @Test
    void questionsAreTheLikeliestTenthAndAnswersShiftThem() {
        List<Memory> memories = IntStream.range(0, 20)
                .mapToObj(i -> standing("m" + i, "Item " + i))
                .toList();
        List<Doubt> doubts = IntStream.range(0, 20)
                .mapToObj(i ->
                        new Doubt("m" + i, 0.4 - i * 0.01, List.of(i < 10 ? "counter" : "open"), REASON, List.of()))
                .toList();
        Inference inference = new Inference(List.of(), List.of(), List.of(), doubts);
        List<Evidence.Answer> countersHold = List.of(
                new Evidence.Answer("x", List.of("counter"), false), new Evidence.Answer("y", List.of("open"), true));

        assertThat(check(memories, inference, List.of()))
                .flatExtracting(Finding::memories)
                .containsExactly("m0", "m1");
        assertThat(check(memories, inference, countersHold))
                .flatExtracting(Finding::memories)
                .containsExactly("m10", "m11");
    }

    private static List<Finding> check(List<Memory> memories, Link... links) {
        return check(memories, new Inference(List.of(), List.of(links), List.of(), List.of()), List.of());
    }

    private static List<Finding> check(List<Memory> memories, Inference inference, List<Evidence.Answer> answers) {
        return new Rules()
                .check(new Evidence(
                        Talks.analysis(memories, inference),
                        List.of(),
                        Instant.EPOCH,
                        answers,
                        List.of(),
                        Survey.NOTHING,
                        Upkeep.NONE,
                        List.of(),
                        List.of(),
                        List.of()));
    }

    private static Finding only(List<Finding> findings) {
        assertThat(findings).hasSize(1);
        return findings.get(0);
    }
}
