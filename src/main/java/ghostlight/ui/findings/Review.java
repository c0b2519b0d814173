package ghostlight.ui.findings;

import ghostlight.app.Decisions;
import ghostlight.i18n.Messages;
import ghostlight.model.Audit;
import ghostlight.model.Correction;
import ghostlight.model.Decision;
import ghostlight.model.Edit;
import ghostlight.model.Finding;
import ghostlight.model.Memory;
import ghostlight.model.Suggestion;
import ghostlight.ui.shared.LiveStore;
import ghostlight.ui.shared.Shell;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** What a person does to the selected findings. */
final class Review {
    private static final Duration SNOOZE = Duration.ofDays(7);

    /** Null unless the person is editing. */
    final ObjectProperty<@Nullable Rewording> rewording = new SimpleObjectProperty<>();

    private final InboxModel model;
    private final LiveStore store;
    private final Shell shell;
    private final Deque<List<Finding>> decided = new ArrayDeque<>();

    Review(InboxModel model, LiveStore store, Shell shell) {
        this.model = model;
        this.store = store;
        this.shell = shell;
        model.selected.map(items -> items.stream().map(Row.Item::id).toList()).subscribe((old, now) -> {
            if (!now.equals(old)) {
                stopEditing();
            }
        });
    }

    void approve() {
        List<Finding> mendable = undecided().stream()
                .filter(finding -> finding.suggestion() != null)
                .toList();
        if (mendable.isEmpty() && !undecided().isEmpty()) {
            shell.notifier().info(Messages.text("ui.decide.nothingToApprove"));
        }
        decide(mendable, true, (decisions, audit) -> decisions.approve(audit, mendable));
    }

    void reject() {
        List<Finding> findings = undecided();
        decide(findings, isAboutTheStore(findings), (decisions, audit) -> decisions.reject(audit, findings));
    }

    void snooze() {
        List<Finding> findings = undecided();
        Instant until = Instant.now().plus(SNOOZE);
        decide(findings, isAboutTheStore(findings), (decisions, audit) -> decisions.snooze(audit, findings, until));
    }

    void edit() {
        List<Finding> findings = model.selectedFindings();
        if (findings.size() == 1 && canEdit(findings.get(0))) {
            Finding finding = findings.get(0);
            rewording.set(new Rewording(editable(finding), proposalFor(finding).isPresent(), store.secrets()));
        }
    }

    boolean canEdit(Finding finding) {
        int count = editable(finding).size();
        return count > 0 && count <= Story.MOST_EDITS;
    }

    private List<Edit> editable(Finding finding) {
        return proposalFor(finding).map(Suggestion::edits).orElseGet(() -> blankEdits(finding));
    }

    private Optional<Suggestion> proposalFor(Finding finding) {
        return Story.suggestionOf(finding, store.decisions().get(finding.id()));
    }

    /** Where nothing is suggested, the person may still reword or retire the memories themselves. */
    private List<Edit> blankEdits(Finding finding) {
        return finding.memories().stream()
                .distinct()
                .flatMap(id -> store.audit().analysis().findMemory(id).stream())
                .filter(memory -> memory.standing().readAsCurrent())
                .map(memory -> Edit.retire(memory, null))
                .toList();
    }

    void approveEdited(Suggestion edited) {
        Finding finding = model.selectedFindings().get(0);
        stopEditing();
        decide(List.of(finding), true, (decisions, audit) -> decisions.approve(audit, finding, edited));
    }

    void stopEditing() {
        rewording.set(null);
    }

    /** Among the decided, those selected; elsewhere the latest decision, whose finding is then shown again. */
    void takeBack() {
        boolean chosen = model.showDecided.get();
        List<Finding> findings =
                chosen ? model.selectedFindings() : Objects.requireNonNullElse(decided.poll(), List.of());
        if (findings.isEmpty()) {
            shell.notifier().info(Messages.text("ui.decide.nothingToTakeBack"));
            return;
        }
        decided.remove(findings);
        if (!chosen) {
            model.selectOnceListed(findings.get(0).id());
        }
        store.decide((decisions, audit) -> decisions.takeBack(audit, findings));
    }

    /** Settles a conflict. The other sides become ghosts, whose edits the person then sees and approves as usual. */
    void keep(Story conflict, Memory kept) {
        List<String> losers = conflict.sides().stream()
                .filter(side -> !conflict.agree(side, kept))
                .map(Memory::id)
                .toList();
        shell.runInOrder(
                () -> losers.forEach(loser -> store.session().correct(Correction.link(kept.id(), loser))), () -> {
                    model.revealAfterAudit(finding -> finding.suggestion() != null
                            && finding.memories().stream().anyMatch(losers::contains));
                    store.refresh();
                });
    }

    private List<Finding> undecided() {
        return model.showDecided.get() ? List.of() : model.selectedFindings();
    }

    private static boolean isAboutTheStore(List<Finding> findings) {
        return findings.stream().allMatch(finding -> finding.query() == null);
    }

    private void decide(
            List<Finding> findings, boolean coversSameFix, BiFunction<Decisions, Audit, Map<String, Decision>> change) {
        if (findings.isEmpty()) {
            return;
        }
        decided.push(findings);
        if (!model.showDecided.get()) {
            model.moveOnFrom(findings, coversSameFix);
        }
        store.decide(change);
    }
}
