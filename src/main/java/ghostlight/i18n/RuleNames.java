package ghostlight.i18n;

import ghostlight.model.Finding;
import ghostlight.model.Severity;
import java.util.Map;
import java.util.Optional;

/** What the window and the report call rules and severities, in the user's language. */
public final class RuleNames {
    private record Keys(String name, String why) {}

    private static final Map<String, Keys> RULES = Map.ofEntries(
            rule("ghost-memory", "ui.rule.ghostMemory", "ui.why.ghostMemory"),
            rule("conflict", "ui.rule.conflict", "ui.why.conflict"),
            rule("stale-mention", "ui.rule.staleMention", "ui.why.staleMention"),
            rule("stale-answer", "ui.rule.staleAnswer", "ui.why.staleAnswer"),
            rule("misdated", "ui.rule.misdated", "ui.why.misdated"),
            rule("expired", "ui.rule.expired", "ui.why.expired"),
            rule("missed-update", "ui.rule.missedUpdate", "ui.why.missedUpdate"),
            rule("tool-conflict", "ui.rule.toolConflict", "ui.why.toolConflict"),
            rule("dilution", "ui.rule.dilution", "ui.why.dilution"),
            rule("change-story", "ui.rule.changeStory", "ui.why.changeStory"),
            rule("lock-in", "ui.rule.lockIn", "ui.why.lockIn"),
            rule("dead-reference", "ui.rule.deadReference", "ui.why.deadReference"),
            rule("duplicate", "ui.rule.duplicate", "ui.why.duplicate"),
            rule("missing-provenance", "ui.rule.missingProvenance", "ui.why.missingProvenance"),
            rule("generalizable", "ui.rule.generalizable", "ui.why.generalizable"),
            rule("debris", "ui.rule.debris", "ui.why.debris"),
            rule("not-loaded", "ui.rule.notLoaded", "ui.why.notLoaded"),
            rule("wrong-retirement", "ui.rule.wrongRetirement", "ui.why.wrongRetirement"),
            rule("vanished", "ui.rule.vanished", "ui.why.vanished"),
            rule("returned", "ui.rule.returned", "ui.why.returned"),
            rule("reported", "ui.rule.reported", "ui.why.reported"),
            rule(Finding.QUESTION_RULE, "ui.rule.unchecked", "ui.why.unchecked"));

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
        Keys keys = RULES.get(rule);
        return keys == null ? rule : Messages.text(keys.name);
    }

    /** What the research says of the rule. */
    public static Optional<String> whyItMatters(String rule) {
        return Optional.ofNullable(RULES.get(rule)).map(keys -> Messages.text(keys.why));
    }

    private static Map.Entry<String, Keys> rule(String id, String nameKey, String whyKey) {
        return Map.entry(id, new Keys(nameKey, whyKey));
    }
}
