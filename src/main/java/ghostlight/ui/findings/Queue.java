package ghostlight.ui.findings;

import ghostlight.i18n.Messages;
import ghostlight.model.Audit;
import ghostlight.model.Decision;
import ghostlight.model.Finding;
import ghostlight.ui.shared.Tag;
import ghostlight.ui.shared.Target;
import java.util.Map;
import javafx.scene.input.KeyCode;
import org.kordamp.ikonli.feather.Feather;

/** The two lists that a person works through: what the audit asserts, and what it only asks. */
public enum Queue {
    FINDINGS(KeyCode.A, KeyCode.R),
    QUESTIONS(KeyCode.O, KeyCode.T);

    private final KeyCode approveKey;
    private final KeyCode rejectKey;

    Queue(KeyCode approveKey, KeyCode rejectKey) {
        this.approveKey = approveKey;
        this.rejectKey = rejectKey;
    }

    public static Queue of(Finding finding) {
        return finding.isQuestion() ? QUESTIONS : FINDINGS;
    }

    public boolean holds(Finding finding) {
        return of(finding) == this;
    }

    /** How many of its findings still wait for a decision. */
    public long waiting(Audit audit, Map<String, Decision> decisions) {
        return audit.findings().stream()
                .filter(finding -> holds(finding) && !decisions.containsKey(finding.id()))
                .count();
    }

    KeyCode approveKey() {
        return approveKey;
    }

    KeyCode rejectKey() {
        return rejectKey;
    }

    String screen() {
        return this == FINDINGS ? Target.FINDINGS : Target.QUESTIONS;
    }

    String titleKey() {
        return this == FINDINGS ? "ui.screen.findings" : "ui.screen.questions";
    }

    String approveName() {
        return pick("ui.decide.approve", "ui.decide.outdated");
    }

    String rejectName() {
        return pick("ui.decide.reject", "ui.decide.stillTrue");
    }

    Tag tagOf(Decision decision) {
        return switch (decision.kind()) {
            case APPROVED ->
                new Tag(pick("ui.decided.approved", "ui.decide.outdated"), Feather.CHECK, Tag.Tone.SUCCESS);
            case REJECTED ->
                new Tag(
                        pick("ui.decided.rejected", "ui.decide.stillTrue"),
                        this == QUESTIONS ? Feather.THUMBS_UP : Feather.X,
                        Tag.Tone.NEUTRAL);
            case SNOOZED -> Tag.of("ui.decided.snoozed", Feather.CLOCK, Tag.Tone.NEUTRAL);
            case SETTLED -> Tag.of("ui.decided.settled", Feather.CHECK_CIRCLE, Tag.Tone.NEUTRAL);
        };
    }

    private String pick(String findingsKey, String questionsKey) {
        return Messages.text(this == FINDINGS ? findingsKey : questionsKey);
    }
}
