package ghostlight.ui.spotcheck;

import ghostlight.i18n.Messages;
import ghostlight.model.ErrorEstimate;
import ghostlight.ui.shared.Widgets;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The share of wrong memories, and on a scale of 0 to 100% the range in which the true share probably lies. */
final class EstimateView extends VBox {
    EstimateView(ObservableValue<ErrorEstimate> estimates) {
        getStyleClass().add("column");
        estimates.subscribe(estimate -> {
            getChildren().clear();
            Widgets.setShown(this, estimate.judged() > 0);
            if (estimate.judged() > 0) {
                show(estimate);
            }
        });
    }

    private void show(ErrorEstimate estimate) {
        Region range = Widgets.styled(new Region(), "estimate-range");
        Region mark = Widgets.styled(new Region(), "estimate-mark");
        Pane scale = Widgets.styled(new Pane(range, mark), "estimate-scale");
        scale.setMinWidth(0);
        scale.setPrefWidth(0);
        range.layoutXProperty().bind(scale.widthProperty().multiply(estimate.low()));
        range.prefWidthProperty().bind(scale.widthProperty().multiply(estimate.high() - estimate.low()));
        mark.layoutXProperty()
                .bind(scale.widthProperty().subtract(mark.widthProperty()).multiply(estimate.rate()));
        getChildren()
                .addAll(
                        Widgets.withId(
                                "spot-rate",
                                Widgets.paragraph(
                                        Messages.text(
                                                "screen.spot.rate",
                                                estimate.wrong(),
                                                estimate.judged(),
                                                estimate.rate()),
                                        "detail-title")),
                        Widgets.row(
                                Widgets.label("0%", "caption"),
                                Widgets.growing(scale),
                                Widgets.label("100%", "caption")),
                        Widgets.withId(
                                "spot-interval",
                                Widgets.paragraph(
                                        Messages.text("screen.spot.interval", estimate.low(), estimate.high()))),
                        Widgets.paragraph(Messages.text("screen.spot.basis", SpotCheck.DAYS_THAT_COUNT), "caption"));
    }
}
