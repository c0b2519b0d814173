package ghostlight.i18n;

import ghostlight.model.Finding;
import ghostlight.model.Severity;

/** What the window and the report call rules and severities, in the user's language. */
public final class RuleNames {
    private RuleNames() {}

    public static String of(Severity severity) {
        return Messages.text(
                switch (severity) {
                    case HIGH -> "ui.severity.high";
                    case MEDIUM -> "ui.severity.medium";
                    case LOW -> "ui.severity.low";
                });
    }

    /** A rule that has no name goes by its id. */
    public static String ofRule(String rule) {
        return switch (rule) {
            case "ghost-memory" -> Messages.text("ui.rule.ghostMemory");
            case "conflict" -> Messages.text("ui.rule.conflict");
            case "stale-mention" -> Messages.text("ui.rule.staleMention");
            case "stale-answer" -> Messages.text("ui.rule.staleAnswer");
            case "misdated" -> Messages.text("ui.rule.misdated");
            case "expired" -> Messages.text("ui.rule.expired");
            case "missed-update" -> Messages.text("ui.rule.missedUpdate");
            case "tool-conflict" -> Messages.text("ui.rule.toolConflict");
            case "dilution" -> Messages.text("ui.rule.dilution");
            case "change-story" -> Messages.text("ui.rule.changeStory");
            case "lock-in" -> Messages.text("ui.rule.lockIn");
            case "dead-reference" -> Messages.text("ui.rule.deadReference");
            case "duplicate" -> Messages.text("ui.rule.duplicate");
            case "missing-provenance" -> Messages.text("ui.rule.missingProvenance");
            case "generalizable" -> Messages.text("ui.rule.generalizable");
            case "debris" -> Messages.text("ui.rule.debris");
            case "not-loaded" -> Messages.text("ui.rule.notLoaded");
            case "wrong-retirement" -> Messages.text("ui.rule.wrongRetirement");
            case "vanished" -> Messages.text("ui.rule.vanished");
            case "returned" -> Messages.text("ui.rule.returned");
            case "reported" -> Messages.text("ui.rule.reported");
            case Finding.QUESTION_RULE -> Messages.text("ui.rule.unchecked");
            default -> rule;
        };
    }
}
