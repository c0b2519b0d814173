package ghostlight.ui.slots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import ghostlight.drawing.chain.Arrow;
import ghostlight.drawing.chain.Chain;
import ghostlight.model.Audit;
import ghostlight.model.Period;
import ghostlight.model.Slot;
import ghostlight.ui.lists.OpenLedger;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CorrectorTest {
    @TempDir
    Path folder;

    private OpenLedger ledger;
    private Corrector corrector;

    @BeforeEach
    void open() throws IOException {
        ledger = new OpenLedger(folder, "a|oven|gas|2026-01-05", "a2|oven|gas|2026-01-20", "b|oven|wood|2026-03-01");
        corrector = new Corrector(ledger.fake.shell());
    }

    private static Slot slotIn(Audit audit) {
        return audit.analysis().slotsOf("b").get(0);
    }

    private Arrow arrow() {
        return new Chain(slotIn(ledger.fake.audit())).arrows().get(0);
    }

    @Test
    void reversingMakesTheOtherValueCurrentUntilItIsTakenBack() throws IOException {
        String before = Files.readString(ledger.file);
        corrector.settle(arrow(), arrow().from());
        assertThat(slotIn(ledger.refreshed()).current()).map(Period::value).contains("gas");
        ledger.fake.notices.get(0).offer().action().run();
        assertThat(slotIn(ledger.refreshed()).current()).map(Period::value).contains("wood");
        assertThat(ledger.file).hasContent(before);
    }

    @Test
    void unlinkingFreesEveryCopyOfTheOldValue() {
        corrector.unlink(arrow());
        assertThat(ledger.refreshed().analysis().slots()).noneMatch(Slot::changed);
    }

    @Test
    void aManyValuedSlotHasNoGhost() {
        corrector.markManyValued(slotIn(ledger.fake.audit()));
        assertThat(slotIn(ledger.refreshed()).periods()).hasSize(2).noneMatch(Period::replaced);
    }

    @Test
    void aValueSplitsOffUnderTheNameThatWasTyped() {
        ledger.fake.typedText = "pizza oven";
        corrector.split(arrow().to());
        assertThat(ledger.refreshed().analysis().slots())
                .extracting(Slot::name, Slot::haunted)
                .containsExactlyInAnyOrder(tuple("oven", false), tuple("pizza oven", false));
    }

    @Test
    void aSlotIsRenamed() {
        ledger.fake.typedText = "烤炉";
        corrector.rename(slotIn(ledger.fake.audit()));
        assertThat(slotIn(ledger.refreshed()).name()).isEqualTo("烤炉");
    }
}
