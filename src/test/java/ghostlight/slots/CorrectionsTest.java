package ghostlight.slots;

import static ghostlight.testing.TestClaims.claim;
import static ghostlight.testing.TestClaims.linksOf;
import static ghostlight.testing.TestClaims.supersedes;
import static ghostlight.testing.TestMemories.record;
import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.model.Correction;
import ghostlight.model.Memory;
import ghostlight.model.Slot;
import java.util.List;
import org.junit.jupiter.api.Test;

class CorrectionsTest {
    private final Memory tea = record("a", "Drinks tea", "2026-01-01");
    private final Memory coffee = record("b", "Drinks coffee", "2026-02-01");
    private final Memory cocoa = record("c", "Drinks cocoa", "2026-03-01");
    private final Memory mate = record("d", "Morning cup: mate", "2026-04-01");
    private final Memory loose = record("e", "Only water from here on", "2026-05-01");
    private final Inference inference = new Inference(
            List.of(claim(mate, "cup", "mate")),
            List.of(
                    supersedes(claim(coffee, "drink", "coffee"), claim(tea, "drink", "tea")),
                    supersedes(claim(cocoa, "drink", "cocoa"), claim(coffee, "drink", "coffee"))),
            List.of(),
            List.of());
    private final Slot drink = slots().get(0);
    private final Slot cup = slots().get(1);

    @Test
    void unlinkLeavesTheOlderValueStanding() {
        assertThat(linksOf(slots(Correction.unlink("a", "b")).get(0))).containsExactly("c SUPERSEDES b");
    }

    @Test
    void linkingTheOtherWayReverses() {
        Slot slot = slots(Correction.link("b", "c")).get(0);

        assertThat(linksOf(slot)).containsExactlyInAnyOrder("b SUPERSEDES a", "b SUPERSEDES c");
        assertThat(slot.current().orElseThrow().value()).isEqualTo("coffee");
    }

    @Test
    void aMemoryWithNoClaimCanBeLinked() {
        Slot slot = slots(Correction.link("e", "c")).get(0);

        assertThat(slot.id()).isEqualTo(drink.id());
        assertThat(slot.memoryIds()).containsExactly("a", "b", "c", "e");
    }

    @Test
    void mergedSlotsFormOneChain() {
        assertThat(slots(Correction.merge(drink, cup)))
                .singleElement()
                .satisfies(slot -> assertThat(linksOf(slot)).contains("d SUPERSEDES c"));
    }

    @Test
    void splitKeepsTheOrderOfWhatStays() {
        List<Slot> slots = slots(Correction.split(drink, List.of("b"), "at work"));

        assertThat(linksOf(slots.get(0))).containsExactly("c SUPERSEDES a");
        assertThat(slots.get(2))
                .extracting(Slot::name, Slot::memoryIds, Slot::changed)
                .containsExactly("at work", List.of("b"), false);
    }

    @Test
    void aManyValuedSlotHasNoGhost() {
        assertThat(drink.haunted()).isTrue();
        assertThat(slots(Correction.manyValued(drink)).get(0).haunted()).isFalse();
    }

    @Test
    void aCorrectionFindsItsSlotUnderAnotherId() {
        Correction rename =
                new Correction(Correction.Kind.RENAME, drink.memoryIds(), "an id from another engine", "usual drink");

        assertThat(slots(rename)).extracting(Slot::name).containsExactly("usual drink", "cup");
    }

    private List<Slot> slots(Correction... corrections) {
        return Chains.slotsOf(List.of(tea, coffee, cocoa, mate, loose), inference, List.of(corrections));
    }
}
