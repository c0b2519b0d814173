package ghostlight.ui.shared;

import ghostlight.i18n.Messages;
import java.util.Optional;

/** What the research says of each rule, in the user's language. */
public final class WhyItMatters {
    private WhyItMatters() {}

    public static Optional<String> of(String rule) {
        String key = switch (rule) {
            case "ghost-memory" -> "ui.why.ghostMemory";
            case "conflict" -> "ui.why.conflict";
            case "stale-mention" -> "ui.why.staleMention";
            case "stale-answer" -> "ui.why.staleAnswer";
            case "missed-update" -> "ui.why.missedUpdate";
            case "tool-conflict" -> "ui.why.toolConflict";
            case "misdated" -> "ui.why.misdated";
            case "dilution" -> "ui.why.dilution";
            case "change-story" -> "ui.why.changeStory";
            case "lock-in" -> "ui.why.lockIn";
            case "expired" -> "ui.why.expired";
            case "dead-reference" -> "ui.why.deadReference";
            case "duplicate" -> "ui.why.duplicate";
            case "missing-provenance" -> "ui.why.missingProvenance";
            case "generalizable" -> "ui.why.generalizable";
            case "debris" -> "ui.why.debris";
            case "unchecked" -> "ui.why.unchecked";
            case "not-loaded" -> "ui.why.notLoaded";
            case "wrong-retirement" -> "ui.why.wrongRetirement";
            case "vanished" -> "ui.why.vanished";
            case "returned" -> "ui.why.returned";
            case "reported" -> "ui.why.reported";
            default -> null;
        };
        return Optional.ofNullable(key).map(Messages::text);
    }
}
