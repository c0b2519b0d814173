package ghostlight.ui.findings;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.drawing.Stories;
import ghostlight.model.Audit;
import ghostlight.model.SinceLastTime;
import ghostlight.model.Survey;
import ghostlight.model.Upkeep;
import java.util.List;
import org.junit.jupiter.api.Test;

class InboxEmptyTest {
    @Test
    void anAuditInPagesCountsAllThatItReadAndNotOnlyWhatItKept() {
        Audit paged = Stories.knowing(
                Stories.audit(List.of(Stories.moved())),
                List.of(),
                Survey.NOTHING,
                Upkeep.NONE,
                SinceLastTime.FIRST_TIME,
                new Audit.Totals(750, 30, 0));

        assertThat(InboxEmpty.checked(paged)).contains("750 memories");
    }
}
