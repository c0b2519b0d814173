package ghostlight.ui.slots;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.drawing.Stories;
import ghostlight.model.Claim;
import ghostlight.model.Period;
import ghostlight.model.Slot;
import java.util.List;
import org.junit.jupiter.api.Test;

class SlotWordsTest {
    @Test
    void aValueThatEndedIsNamedOnce() {
        Slot used = Stories.of("kiln").ghost("kiln", "2026-01-05", "2026-03-01").slot();
        Claim stated = used.claims().get(0);
        Claim ending = new Claim("later", stated.span(), stated.slot(), "kiln", null, null, true, null);
        List<Period> periods =
                List.of(used.periods().get(0), new Period("kiln", null, null, List.of(ending), false, false));

        Slot ended = new Slot(used.id(), used.name(), used.scope(), List.of(), periods, List.of());

        assertThat(SlotWords.summaryOf(ended).detail()).containsOnlyOnce("kiln");
        assertThat(SlotWords.summaryOf(Stories.moved()).detail()).isEqualTo("Leeds → Tallinn");
    }
}
