package ghostlight.ui.findings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import ghostlight.app.AuditOptions;
import ghostlight.app.Decisions;
import ghostlight.app.Ghostlight;
import ghostlight.model.Decision;
import ghostlight.model.Finding;
import ghostlight.model.Severity;
import ghostlight.ui.Ledgers;
import ghostlight.ui.shared.FakeShell;
import ghostlight.ui.shared.FindingFilter;
import ghostlight.ui.shared.InlineTasks;
import ghostlight.ui.shared.LiveStore;
import ghostlight.ui.shared.Notifier;
import ghostlight.ui.shared.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InboxModelTest {
    @TempDir
    Path folder;

    private final List<Notifier.Notice> notices = new ArrayList<>();
    private LiveStore store;
    private InboxModel model;
    private Review review;

    @Test
    void approvingMovesOnAndTakingBackReturnsToTheFinding() throws IOException {
        open(Ledgers.threeGhosts(folder));
        List<String> order = listed();

        review.approve();
        assertThat(listed()).isEqualTo(order.subList(1, 3));
        assertThat(selected()).containsExactly(order.get(1));

        review.reject();
        review.takeBack();
        assertThat(selected()).containsExactly(order.get(1));
        review.takeBack();
        assertThat(selected()).containsExactly(order.get(0));
        assertThat(store.decisions()).isEmpty();
    }

    @Test
    void decidingTheLastRowSelectsTheOneBefore() throws IOException {
        open(Ledgers.threeGhosts(folder));
        List<String> order = listed();
        model.step(1);
        model.step(1);
        model.step(1);

        review.snooze();

        assertThat(selected()).containsExactly(order.get(1));
        assertThat(store.decisions().get(order.get(2)).until())
                .isAfter(Instant.now().plus(Duration.ofDays(6)));
    }

    @Test
    void keysDecideNothingAmongTheDecidedButTakeBack() throws IOException {
        open(Ledgers.threeGhosts(folder));
        review.reject();
        model.showDecided.set(true);

        review.approve();
        assertThat(store.decisions().values()).extracting(Decision::kind).containsExactly(Decision.Kind.REJECTED);

        review.takeBack();
        assertThat(store.decisions()).isEmpty();
        review.takeBack();
        assertThat(notices).hasSize(1);
    }

    @Test
    void filtersSearchesAndGroups() throws IOException {
        open(Ledgers.threeGhosts(folder));

        model.groupBy.set(GroupBy.SCOPE);
        assertThat(model.listed.get().rows())
                .filteredOn(Row.Heading.class::isInstance)
                .extracting(
                        row -> ((Row.Heading) row).name(), row -> row.items().size())
                .containsExactlyInAnyOrder(tuple("ana", 2), tuple("bo", 1));

        model.filter.set(FindingFilter.ALL.withScope("ana"));
        assertThat(listed()).hasSize(2);
        model.search.set("VIM");
        assertThat(model.selectedFindings())
                .singleElement()
                .extracting(Finding::memories)
                .isEqualTo(List.of("e1"));

        for (FindingFilter none : List.of(
                FindingFilter.ALL.withRule("expired"),
                FindingFilter.ALL.withSeverity(Severity.LOW),
                FindingFilter.ALL.withFile("other.md"))) {
            model.filter.set(none);
            assertThat(listed()).isEmpty();
        }
    }

    @Test
    void revealingDropsTheFilterThatHidesAFinding() throws IOException {
        open(Ledgers.threeGhosts(folder));
        model.filter.set(FindingFilter.ALL.withScope("ana"));

        model.reveal(finding -> finding.scope().equals("bo"));

        assertThat(model.selectedFindings()).extracting(Finding::scope).containsExactly("bo");
    }

    @Test
    void anAuditKeepsThePlaceAndAHalfTypedEdit() throws IOException {
        Path ledger = Ledgers.threeGhosts(folder);
        open(ledger);
        model.step(1);
        List<String> place = selected();
        review.edit();
        review.rewording.get().fields().get(0).text().set("half typ");

        Files.write(
                ledger,
                List.of(Ledgers.record("d3", "cy", "desk", "1A", "Sits at desk 1A", "2026-04-01")),
                StandardOpenOption.APPEND);
        store.refresh();

        assertThat(selected()).isEqualTo(place);
        assertThat(review.rewording.get().fields().get(0).text().get()).isEqualTo("half typ");
    }

    @Test
    void oneKeySettlesAGroupOfHundreds() throws IOException {
        open(Ledgers.ghosts(folder, 300));
        model.groupBy.set(GroupBy.RULE);
        model.selected.set(model.listed.get().rows().get(0).items());

        review.approve();

        assertThat(Decisions.approvedIn(store.decisions())).hasSize(300);
        assertThat(listed()).isEmpty();
    }

    @Test
    void pickingASideTurnsTheOtherIntoAGhostWithAFixToReview() throws IOException {
        open(Ledgers.write(
                folder,
                "{\"id\":\"x\",\"slot\":\"gate\",\"value\":\"north\",\"text\":\"Use the north gate\"}",
                "{\"id\":\"y\",\"slot\":\"gate\",\"value\":\"south\",\"text\":\"Use the south gate\"}"));
        Story conflict = Story.of(model.selectedFindings().get(0), null, store.audit());
        assertThat(conflict.isConflict()).isTrue();

        review.keep(conflict, store.audit().analysis().memory("x"));

        assertThat(model.selectedFindings())
                .extracting(Finding::rule, Finding::memories)
                .containsExactly(tuple("ghost-memory", List.of("y")));
        assertThat(store.decisions()).isEmpty();
    }

    private void open(Path ledger) {
        Ghostlight app = Ghostlight.in(folder.resolve("home"));
        store = new LiveStore(app, app.open(AuditOptions.of(ledger, List.of())), new InlineTasks(), failure -> {
            throw new AssertionError(failure);
        });
        store.refresh();
        Shell shell = new Shell(store, target -> {}, new InlineTasks(), notices::add, new FakeShell(store.audit()));
        model = new InboxModel(Queue.FINDINGS, shell);
        review = new Review(model, store, shell);
    }

    private List<String> listed() {
        return model.listed.get().rows().stream()
                .filter(Row.Item.class::isInstance)
                .map(row -> ((Row.Item) row).id())
                .toList();
    }

    private List<String> selected() {
        return model.selectedFindings().stream().map(Finding::id).toList();
    }
}
