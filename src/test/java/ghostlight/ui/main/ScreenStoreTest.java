package ghostlight.ui.main;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.drawing.Stories;
import ghostlight.model.Audit;
import ghostlight.ui.shared.FakeShell;
import ghostlight.ui.shared.WindowTest;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScreenStoreTest extends WindowTest {
    @Test
    void aHiddenScreenHearsOnlyTheLatestAuditOnceItShows() {
        FakeShell store = new FakeShell(Stories.audit(List.of()));
        List<Audit> heard = new ArrayList<>();
        Audit latest = Stories.audit(List.of(Stories.moved()));
        Audit next = Stories.audit(List.of());

        interact(() -> {
            ScreenStore screen = new ScreenStore(store);
            screen.auditProperty().subscribe((old, audit) -> heard.add(audit));
            store.audit.set(Stories.audit(List.of()));
            store.audit.set(latest);
            screen.setShowing(true);
            store.audit.set(next);
        });

        assertThat(heard).containsExactly(latest, next);
    }
}
