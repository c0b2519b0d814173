package ghostlight.slots;

import static ghostlight.testing.TestClaims.claim;
import static ghostlight.testing.TestClaims.declared;
import static ghostlight.testing.TestClaims.linksOf;
import static ghostlight.testing.TestClaims.supersedes;
import static ghostlight.testing.TestMemories.note;
import static ghostlight.testing.TestMemories.record;
import static ghostlight.testing.TestMemories.standing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import ghostlight.model.Analysis;
import ghostlight.model.Context;
import ghostlight.model.Declared;
import ghostlight.model.Form;
import ghostlight.model.Link;
import ghostlight.model.Memory;
import ghostlight.model.Origin;
import ghostlight.model.Period;
import ghostlight.model.Progress;
import ghostlight.model.Role;
import ghostlight.model.Slot;
import ghostlight.model.Standing;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ChainsTest {
    private static final Memory LISBON = declared("a", "Lisbon", "2026-01-01");
    private static final Memory BERLIN = declared("b", "Berlin", "2026-02-01");

    @Test
    void declaredValuesReplaceEachOtherInOrderOfTimeNotOfLines() {
        Slot slot = onlySlot(declared("c", "Denver", "2026-03-01"), LISBON, BERLIN);

        assertThat(slot.memoryIds()).containsExactly("a", "b", "c");
        assertThat(linksOf(slot)).containsExactlyInAnyOrder("b SUPERSEDES a", "c SUPERSEDES b");
        assertThat(slot.periods().get(0).until()).isEqualTo("2026-02-01T00:00:00Z");
        assertThat(slot.current().orElseThrow().value()).isEqualTo("Denver");
    }

    @Test
    void aValueThatReturnsHasTwoPeriodsAndItsFirstIsNoGhost() {
        Slot slot = onlySlot(LISBON, BERLIN, declared("c", "lisbon", "2026-03-01"));

        assertThat(slot.periods())
                .extracting(Period::value, Period::replaced, Period::ghost)
                .containsExactly(
                        tuple("Lisbon", true, false), tuple("Berlin", true, true), tuple("lisbon", false, false));
    }

    @Test
    void everyCopyOfAnOldValueIsSuperseded() {
        Slot slot = onlySlot(LISBON, declared("a2", "Lisbon", "2026-01-15"), BERLIN);

        assertThat(linksOf(slot)).containsExactlyInAnyOrder("a2 DUPLICATES a", "b SUPERSEDES a", "b SUPERSEDES a2");
        assertThat(slot.periods()).hasSize(2);
    }

    @Test
    void valuesThatNothingOrdersConflict() {
        assertThat(linksOf(onlySlot(declared("a", "Lisbon", null), declared("b", "Berlin", null))))
                .containsExactly("b CONFLICTS a");
        assertThat(linksOf(onlySlot(LISBON, declared("b", "Berlin", "2026-01-01"))))
                .containsExactly("b CONFLICTS a");
    }

    @Test
    void aDeclaredLinkOutranksTheDates() {
        Memory earlier = LISBON.withDeclared(
                new Declared("home city", "Lisbon", false, List.of("b"), null, null, null, null, null));

        Slot slot = onlySlot(earlier, BERLIN);

        assertThat(linksOf(slot)).containsExactly("a SUPERSEDES b");
        assertThat(slot.memoryIds()).containsExactly("b", "a");
    }

    @Test
    void aRecordMarkedSupersededNeverOutdatesTheOneThatStands() {
        Memory withdrawn = BERLIN.withStanding(Standing.RETIRED);

        Slot slot = onlySlot(LISBON, withdrawn);

        assertThat(slot.current().orElseThrow().value()).isEqualTo("Lisbon");
        assertThat(slot.haunted()).isFalse();
    }

    @Test
    void anExceptionCoexistsWithItsDefault() {
        Memory summer = BERLIN.withDeclared(
                new Declared("home city", "Berlin", false, List.of(), null, "in summer", null, null, null));

        Slot slot = onlySlot(LISBON, summer);

        assertThat(linksOf(slot)).containsExactly("b COEXISTS a");
        assertThat(slot.current().orElseThrow().value()).isEqualTo("Lisbon");
    }

    @Test
    void recordsThatSupersedeEachOtherLeaveOneStanding() {
        Memory one = record("a", "Standup is on Monday", "2026-01-01").withDeclared(replacing("b"));
        Memory other = record("b", "Standup is on Friday", "2026-02-01").withDeclared(replacing("c"));
        Memory third = record("c", "Standup is on Sunday", "2026-03-01").withDeclared(replacing("a"));

        assertThat(onlySlot(one, other, third).periods())
                .extracting(Period::replaced)
                .containsExactly(true, true, false);
    }

    @Test
    void twoEnginesThatSeeOneChangeMakeOneSlot() {
        Memory old = standing("a", "Mara lives in Lisbon.");
        Memory moved = note("b", "Mara moved to Berlin.", "2026-03-14");
        Inference both = new Inference(
                List.of(),
                List.of(
                        supersedes(claim(moved, "home", "Berlin"), claim(old, "home", "Lisbon")),
                        supersedes(claim(moved, "mara/lives", "Berlin"), claim(old, "mara/lives", "Lisbon"))),
                List.of(),
                List.of());

        assertThat(Chains.slotsOf(List.of(old, moved), both, List.of()))
                .singleElement()
                .satisfies(slot -> assertThat(slot.links()).hasSize(1));
    }

    @Test
    void theHistoryKeepsALinkThatNoEngineFinds() {
        Memory retired = standing("a", "Vents are opened by hand")
                .withStanding(Standing.RETIRED)
                .withDeclared(Declared.NOTHING.withReplacedBy("b"));

        Slot slot = onlySlot(note("b", "The actuator follows the thermostat", "2026-05-01"), retired);

        assertThat(slot.memoryIds()).containsExactly("a", "b");
        assertThat(slot.links()).extracting(Link::origin).containsExactly(Origin.CONFIRMED);
    }

    @Test
    void aLongChainNeedsNoDeepStack() {
        Memory[] memories = IntStream.range(0, 20_000)
                .mapToObj(
                        i -> declared("m" + i, "v" + i, LocalDate.ofEpochDay(i).toString()))
                .toArray(Memory[]::new);

        assertThat(onlySlot(memories).periods()).hasSize(20_000);
    }

    @Test
    void theEngineSeesOnlyTheScopeThatChanged() {
        List<String> seen = new ArrayList<>();
        Analyser analyser = new Analyser((memories, now, progress) -> {
            seen.add(memories.get(0).scope());
            return Inference.NOTHING;
        });
        Memory other = new Memory(
                "z",
                "Lives in Porto",
                "joao",
                Form.RECORD,
                Standing.STORED,
                LISBON.place(),
                Context.NONE,
                null,
                LISBON.declared());
        Engine nothing = (memories, now, progress) -> Inference.NOTHING;

        analyser.analyse(List.of(LISBON, other), new Analyser.Given(Instant.EPOCH, nothing, List.of()), Progress.NONE);
        Analysis second = analyser.analyse(
                List.of(LISBON, other, BERLIN), new Analyser.Given(Instant.EPOCH, nothing, List.of()), Progress.NONE);

        assertThat(seen).containsExactly("default", "joao", "default");
        assertThat(second.roleOf(other)).isEqualTo(Role.CURRENT);
    }

    private static Declared replacing(String id) {
        return new Declared(null, null, false, List.of(id), null, null, null, null, null);
    }

    private static Slot onlySlot(Memory... memories) {
        List<Slot> slots = Chains.slotsOf(List.of(memories), Inference.NOTHING, List.of());
        assertThat(slots).hasSize(1);
        return slots.get(0);
    }
}
