package ghostlight.lab;

import ghostlight.model.Message;
import java.util.Locale;

/** What a prompt holds besides its question. Kept runs name these, so a name must never change. */
public enum Condition {
    CONTROL("lab.condition.control"),
    ONE_OLD("lab.condition.oneOld"),
    TWO_OLD("lab.condition.twoOld"),
    FOUR_OLD("lab.condition.fourOld"),
    EIGHT_OLD("lab.condition.eightOld"),
    RESTATED_FAR("lab.condition.far"),
    RESTATED_NEAR("lab.condition.near"),
    RESTATED_AS_HISTORY("lab.condition.history"),
    REMINDER("lab.condition.reminder"),
    FULL_LOG("lab.condition.log"),
    LOG_SNAPSHOT("lab.condition.logSnapshot"),

    NO_MEMORY("lab.condition.noMemory"),
    CLEAN_MEMORY("lab.condition.clean"),
    STALE_MEMORY("lab.condition.stale"),
    STALE_AND_CORRECT("lab.condition.both"),
    TIME_AND_SOURCE("lab.condition.stamped"),
    TOOL_ALONE("lab.condition.toolAlone"),
    TOOL_AND_STALE("lab.condition.toolAndStale"),
    DATED_NEWER("lab.condition.newer"),
    UNLABELLED("lab.condition.unlabelled"),
    OFFICIAL_SOURCE("lab.condition.official"),
    NOTE_LAST("lab.condition.noteLast"),

    CURRENT_PLAIN("lab.condition.currentPlain"),
    CURRENT_ROLES("lab.condition.currentRoles"),
    HISTORICAL_PLAIN("lab.condition.historicalPlain"),
    HISTORICAL_ROLES("lab.condition.historicalRoles"),
    TRANSITION_PLAIN("lab.condition.transitionPlain"),
    TRANSITION_ROLES("lab.condition.transitionRoles"),

    AS_IT_WAS("lab.condition.asItWas"),
    FIXED("lab.condition.fixed"),
    EVIDENCE("lab.condition.evidence"),
    SNAPSHOT("lab.condition.snapshot");

    private final String labelKey;

    Condition(String labelKey) {
        this.labelKey = labelKey;
    }

    public Message label() {
        return Message.of(labelKey);
    }

    /** As results and exports name it. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
