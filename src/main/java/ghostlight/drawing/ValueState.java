package ghostlight.drawing;

import ghostlight.i18n.Messages;

/** Where a value stands today, and how every picture shows that. */
public enum ValueState {
    CURRENT("picture.state.current", Glyph.CHECK, Ink.CURRENT, Ink.CURRENT_FILL),
    REPLACED("picture.state.replaced", Glyph.CLOCK, Ink.LINE, Ink.PAST_FILL),
    GHOST("picture.state.ghost", Glyph.GHOST, Ink.GHOST, Ink.GHOST_FILL),
    CONFLICTING("picture.state.conflicting", Glyph.CONFLICT, Ink.STALE, Ink.PAPER),
    ENDED("picture.state.ended", Glyph.ENDED, Ink.LINE, Ink.PAPER);

    private final String key;
    private final Glyph glyph;
    private final Ink edge;
    private final Ink fill;

    ValueState(String key, Glyph glyph, Ink edge, Ink fill) {
        this.key = key;
        this.glyph = glyph;
        this.edge = edge;
        this.fill = fill;
    }

    public String label() {
        return Messages.text(key);
    }

    public Glyph glyph() {
        return glyph;
    }

    public Ink edge() {
        return edge;
    }

    public Ink fill() {
        return fill;
    }
}
