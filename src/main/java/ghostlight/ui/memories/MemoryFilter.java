package ghostlight.ui.memories;

import ghostlight.i18n.Messages;
import ghostlight.model.Standing;
import ghostlight.ui.lists.Filter;

/** The parts of the list of memories that can be shown alone. */
public enum MemoryFilter implements Filter<MemoryRow> {
    ALL("screen.memories.all"),
    IN_THE_STORE("screen.memories.inStore"),
    READ_AS_CURRENT("screen.memories.readAsCurrent"),
    WITH_FINDINGS("screen.memories.withFindings"),
    ADDED("screen.memories.added"),
    CHANGED("screen.memories.changed"),
    NOT_LOADED("screen.memories.notLoaded"),
    PINNED("screen.memories.pinned"),
    DIARY("screen.memories.diary"),
    RETIRED("screen.state.retired");

    private final String key;

    MemoryFilter(String key) {
        this.key = key;
    }

    @Override
    public String label() {
        return Messages.text(key);
    }

    @Override
    public boolean test(MemoryRow row) {
        Standing standing = row.memory().standing();
        return switch (this) {
            case ALL -> true;
            case IN_THE_STORE -> standing != Standing.RETIRED;
            case READ_AS_CURRENT -> standing.readAsCurrent();
            case WITH_FINDINGS -> row.state() == MemoryState.GHOST || row.state() == MemoryState.FLAGGED;
            case ADDED -> row.audit().sinceLastTime().added().contains(row.id());
            case CHANGED -> row.audit().sinceLastTime().changed().containsKey(row.id());
            case NOT_LOADED -> row.audit().survey().unloaded().containsKey(row.id());
            case PINNED -> row.audit().upkeep().isPinned(row.memory());
            case DIARY -> standing == Standing.DIARY;
            case RETIRED -> standing == Standing.RETIRED;
        };
    }
}
