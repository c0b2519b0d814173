package ghostlight.drawing;

import java.util.Locale;

/** A colour by its meaning. The stylesheet says what each looks like. */
public enum Ink {
    PAPER,
    SHADE,
    GRID,
    LINE,
    TEXT,
    MUTED,
    ACCENT,
    ACCENT_FILL,
    CURRENT,
    CURRENT_FILL,
    PAST_FILL,
    GHOST,
    GHOST_FILL,
    STALE;

    /** As stylesheets spell it: {@code ghost-fill}. */
    public String cssName() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
