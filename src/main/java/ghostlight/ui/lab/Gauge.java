package ghostlight.ui.lab;

import ghostlight.i18n.Messages;
import ghostlight.lab.Share;
import ghostlight.ui.shared.Widgets;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;

/** A share as a bar, with a whisker for its confidence interval, beside its figures. */
final class Gauge extends HBox {
    Gauge(Share.Interval share, String style) {
        Label figures = Widgets.label(Messages.text(share.asPercent()), "lab-figures");
        getStyleClass().addAll("row", "lab-gauge", style);
        getChildren().addAll(Widgets.growing(new Track(share)), figures);
        GridPane.setHgrow(this, Priority.ALWAYS);
    }

    private static final class Track extends Region {
        private static final double WHISKER_HEIGHT = 0.56;

        private final Share.Interval share;
        private final Region bar = Widgets.styled(new Region(), "lab-bar");
        private final Region whisker = Widgets.styled(new Region(), "lab-whisker");
        private final Region caps = Widgets.styled(new Region(), "lab-caps");

        Track(Share.Interval share) {
            this.share = share;
            getStyleClass().add("lab-track");
            getChildren().addAll(bar, whisker, caps);
        }

        @Override
        protected void layoutChildren() {
            double left = snapPositionX(getWidth() * share.low());
            double width = snapPositionX(getWidth() * share.high()) - left;
            double capHeight = snapSizeY(getHeight() * WHISKER_HEIGHT);
            bar.resizeRelocate(0, 0, snapSizeX(getWidth() * share.value()), getHeight());
            whisker.resizeRelocate(left, (getHeight() - 1.5) / 2, width, 1.5);
            caps.resizeRelocate(left, (getHeight() - capHeight) / 2, width, capHeight);
        }
    }
}
