package ghostlight.ui.queries;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.drawing.Stories;
import ghostlight.ui.lists.OpenLedger;
import ghostlight.ui.shared.FakeShell;
import ghostlight.ui.shared.Target;
import ghostlight.ui.shared.WindowTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.Labeled;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class QueriesScreenTest extends WindowTest {
    private final FakeShell fake = new FakeShell(Stories.audit(List.of(Stories.moved())));
    private final QueriesScreen screen = new QueriesScreen(fake.shell());

    private List<String> textsOf(String selector) {
        return onFx(() -> lookup(selector).queryAll().stream()
                .map(node -> node instanceof Text text ? text.getText() : ((Labeled) node).getText())
                .toList());
    }

    @Test
    void theLatestQueryShowsWhereTheOldValueCameFromAndLeadsToItsFinding() {
        show(screen::node);
        assertThat(textsOf(".mark")).containsExactly("Leeds", "Leeds", "Leeds");
        assertThat(textsOf(".mention-note"))
                .containsExactlyInAnyOrder(
                        "Old value “Leeds” · 2 turns before the query",
                        "Old value “Leeds” · recalled for the query",
                        "Old value “Leeds” · in the answer");
        clickOn(".finding-link");
        assertThat(fake.shown)
                .containsExactly(new Target.OneFinding(fake.audit().findings().get(1)));
    }

    @Test
    void aTurnIsRevealedEvenIfTheFilterHidesItsQuery() {
        show(screen::node);
        interact(() -> screen.reveal(new Target.Filtered(Target.QUERIES, QueryFilter.STALE_ANSWERS)));
        assertThat(textsOf("#queries-count")).containsExactly("1 of 2");
        interact(() -> screen.reveal(new Target.OneQuery("early", 2)));
        assertThat(textsOf(".detail-title")).containsExactly("Where do I live?");
    }

    @Test
    void answersAndTheirCausesAreTotalledAndNarrowTheList() {
        show(screen::node);
        assertThat(textsOf("#query-totals .hyperlink"))
                .containsExactlyInAnyOrder("Stale answers: 1", "Right answers: 1", "The store: 1");
        clickOn("Right answers: 1");
        assertThat(textsOf(".detail-title")).containsExactly("Where do I live?");
    }

    @Test
    void withoutTranscriptsItOffersToAddThem(@TempDir Path folder) throws IOException {
        OpenLedger ledger = new OpenLedger(folder, "a|oven|gas|2026-01-05");
        ledger.fake.chosenPath = Files.createDirectory(folder.resolve("talks"));
        Files.writeString(ledger.fake.chosenPath.resolve("one.jsonl"), """
                {"conversation":"c","role":"user","content":"What oven do we have?"}
                """);
        show(() -> new QueriesScreen(ledger.fake.shell()).node());
        clickOn("#queries-add-folder");
        onFx(ledger::refreshed);
        assertThat(textsOf(".detail-title")).containsExactly("What oven do we have?");
    }
}
