package ghostlight.ui.main;

import ghostlight.ui.settings.Preferences;
import javafx.application.Platform;
import javafx.scene.control.SplitPane;

/** Keeps a divider at the share that the person gave it. A split pane alone takes as many pixels from its narrow side as from its wide one. */
final class DividerShare {
    private final SplitPane split;
    private double share;
    private boolean resizing;

    private DividerShare(SplitPane split, double share) {
        this.split = split;
        this.share = share;
    }

    static void keep(SplitPane split, Preferences preferences) {
        SplitPane.Divider divider = split.getDividers().get(0);
        DividerShare kept =
                new DividerShare(split, preferences.size(split.getId()).orElse(divider.getPosition()));
        kept.restore();
        split.widthProperty().subscribe((old, now) -> {
            kept.resizing = true;
            Platform.runLater(kept::restore);
        });
        divider.positionProperty().subscribe((old, now) -> {
            if (!kept.resizing) {
                kept.share = now.doubleValue();
                preferences.rememberSize(split.getId(), kept.share);
            }
        });
    }

    // Laid out at once, so that a least width does not pass for the person's choice.
    private void restore() {
        resizing = true;
        split.setDividerPositions(share);
        split.layout();
        resizing = false;
    }
}
