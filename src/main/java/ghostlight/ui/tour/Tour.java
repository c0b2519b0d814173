package ghostlight.ui.tour;

import ghostlight.model.Audit;
import ghostlight.model.Slot;
import ghostlight.model.Transaction;
import ghostlight.ui.apply.WriteBacks;
import ghostlight.ui.shared.LiveStore;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Target;
import java.util.Comparator;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** The demo's story in four steps. The person does the approving and applying with the real buttons. */
public final class Tour {
    public enum Step {
        ANSWER,
        CAUSE,
        APPLY,
        RESULT,
        OVER
    }

    private final ReadOnlyObjectWrapper<Step> step = new ReadOnlyObjectWrapper<>(Step.OVER);
    private final Shell shell;

    public Tour(LiveStore store, WriteBacks writeBacks, Shell shell) {
        this.shell = shell;

        store.decisionsProperty().subscribe((old, now) -> {
            if (step.get().compareTo(Step.RESULT) < 0
                    && !store.writingProperty().get()) {
                step.set(writeBacks.anyApproved() ? Step.APPLY : step.get() == Step.APPLY ? Step.CAUSE : step.get());
            }
        });
        store.auditProperty().subscribe((old, audit) -> {
            if (step.get() == Step.APPLY && writeBacks.appliedProperty().get() != null) {
                showResult(writeBacks.appliedProperty().get(), audit);
            }
        });
    }

    public ReadOnlyObjectProperty<Step> stepProperty() {
        return step.getReadOnlyProperty();
    }

    public void start() {
        goTo(Step.ANSWER);
    }

    void next() {
        goTo(Step.CAUSE);
    }

    void end() {
        step.set(Step.OVER);
    }

    private void goTo(Step next) {
        shell.store().audit().findings().stream()
                .filter(finding -> finding.suggestion() != null && !finding.isQuestion())
                .min(Comparator.comparing(finding -> !finding.rule().equals("stale-answer")))
                .ifPresent(wrongAnswer -> {
                    shell.navigator().showFinding(wrongAnswer);
                    step.set(next);
                });
    }

    private void showResult(Transaction applied, Audit audit) {
        applied.edits().stream()
                .flatMap(edit -> Stream.of(edit.replacedBy(), edit.target().id()))
                .filter(Objects::nonNull)
                .flatMap(memoryId -> audit.analysis().slotsOf(memoryId).stream())
                .filter(Slot::changed)
                .findFirst()
                .ifPresentOrElse(
                        slot -> shell.navigator().showSlot(slot.id()),
                        () -> shell.navigator().showScreen(Target.HISTORY));
        step.set(Step.RESULT);
    }
}
