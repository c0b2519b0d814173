package ghostlight.ui.memories;

import ghostlight.model.Finding;
import ghostlight.model.Memory;
import ghostlight.model.Standing;
import ghostlight.ui.shared.Tag;
import ghostlight.ui.shared.Tag.Tone;
import java.util.List;
import org.kordamp.ikonli.feather.Feather;

/** How a memory stands, worst first. None of these says that it is true. */
enum MemoryState {
    GHOST("screen.state.ghost", Feather.ALERT_CIRCLE, Tone.WARNING),
    FLAGGED("screen.state.flagged", Feather.FLAG, Tone.WARNING),
    QUESTIONED("ui.rule.unchecked", Feather.HELP_CIRCLE, Tone.ACCENT),
    LOADED("screen.state.loaded", Feather.ZAP, Tone.NEUTRAL),
    STORED("screen.state.stored", Feather.DATABASE, Tone.NEUTRAL),
    DIARY("screen.state.diary", Feather.CALENDAR, Tone.NEUTRAL),
    ARCHIVE("screen.state.archive", Feather.COPY, Tone.NEUTRAL),
    RETIRED("screen.state.retired", Feather.ARCHIVE, Tone.NEUTRAL);

    private final String key;
    private final Feather icon;
    private final Tone tone;

    MemoryState(String key, Feather icon, Tone tone) {
        this.key = key;
        this.icon = icon;
        this.tone = tone;
    }

    static MemoryState of(Memory memory, List<Finding> findings) {
        if (findings.isEmpty()) {
            return of(memory.standing());
        }
        if (findings.stream().anyMatch(finding -> finding.rule().equals("ghost-memory"))) {
            return GHOST;
        }
        return findings.stream().allMatch(Finding::isQuestion) ? QUESTIONED : FLAGGED;
    }

    static MemoryState of(Standing standing) {
        return switch (standing) {
            case LOADED -> LOADED;
            case STORED -> STORED;
            case DIARY -> DIARY;
            case ARCHIVE -> ARCHIVE;
            case RETIRED -> RETIRED;
        };
    }

    Tag tag() {
        return Tag.of(key, icon, tone);
    }
}
