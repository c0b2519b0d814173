package ghostlight.ui.tour;

import ghostlight.i18n.Messages;
import ghostlight.ui.shared.Scrolling;
import ghostlight.ui.shared.Widgets;
import ghostlight.ui.tour.Tour.Step;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.animation.AnimationTimer;
import javafx.css.PseudoClass;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Tells the tour's present step above the screens, and lights up what it speaks of. */
public final class TourBar extends HBox {
    private static final List<Step> TOLD = List.of(Step.ANSWER, Step.CAUSE, Step.APPLY, Step.RESULT);

    private final Tour tour;
    private final Parent workbench;
    private final Runnable reset;

    public TourBar(Tour tour, Parent workbench, Runnable reset) {
        this.tour = tour;
        this.workbench = workbench;
        this.reset = reset;
        setId("tour");
        getStyleClass().add("row");
        tour.stepProperty().subscribe(this::show);
    }

    private void show(Step step) {
        for (Step each : Step.values()) {
            workbench.pseudoClassStateChanged(
                    PseudoClass.getPseudoClass("tour-" + each.name().toLowerCase(Locale.ROOT)), each == step);
        }
        Widgets.setShown(this, step != Step.OVER);
        switch (step) {
            case ANSWER -> {
                tell(
                        step,
                        "ui.tour.answer",
                        "ui.tour.answerText",
                        Widgets.withId(
                                "tour-next",
                                Widgets.button(
                                        Messages.text("ui.tour.next"), Feather.ARROW_RIGHT, tour::next, "lamp")));
                scrollTo("#excerpt");
            }
            case CAUSE -> {
                tell(step, "ui.tour.cause", "ui.tour.causeText");
                scrollTo("#story");
            }
            case APPLY -> tell(step, "ui.tour.apply", "ui.tour.applyText");
            case RESULT ->
                tell(
                        step,
                        "ui.tour.result",
                        "ui.tour.resultText",
                        Widgets.withId(
                                "tour-reset",
                                Widgets.button(Messages.text("ui.command.resetDemo"), Feather.ROTATE_CCW, reset)));
            case OVER -> getChildren().clear();
        }
    }

    private void tell(Step step, String titleKey, String textKey, Button... buttons) {
        Label number = Widgets.label(
                Messages.text("screen.countOf", TOLD.indexOf(step) + 1, TOLD.size()), "badge", "tour-step");
        number.setMinWidth(USE_PREF_SIZE);
        VBox words = new VBox(
                Widgets.paragraph(Messages.text(titleKey), "strong"), Widgets.paragraph(Messages.text(textKey)));
        getChildren().setAll(number, Widgets.growing(words));
        getChildren().addAll(buttons);
        getChildren()
                .add(Widgets.withId(
                        "tour-end", Widgets.iconButton(Feather.X, Messages.text("ui.tour.end"), tour::end)));
    }

    // The story is gathered in the background, so this waits for the part to be laid out.
    private void scrollTo(String selector) {
        Step step = tour.stepProperty().get();
        new AnimationTimer() {
            @Override
            public void handle(long now) {
                if (workbench.lookup("#story") instanceof Region story && story.getHeight() > 0) {
                    Optional.ofNullable(story.lookup(selector)).ifPresent(Scrolling::bringIntoView);
                    stop();
                } else if (tour.stepProperty().get() != step || getScene() == null) {
                    stop();
                }
            }
        }.start();
    }
}
