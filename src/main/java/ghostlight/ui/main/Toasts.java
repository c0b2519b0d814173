package ghostlight.ui.main;

import ghostlight.i18n.Messages;
import ghostlight.ui.shared.Notifier;
import ghostlight.ui.shared.Widgets;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Notices in a corner of the window. A line of news leaves by itself; anything more waits to be dismissed. */
final class Toasts extends VBox implements Notifier {
    private static final Duration STAY = Duration.seconds(8);
    private static final int MOST = 4;

    Toasts() {
        setId("toasts");
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setPickOnBounds(false);
    }

    @Override
    public void show(Notice notice) {
        getChildren().removeIf(shown -> notice.text().equals(shown.getUserData()));
        if (getChildren().size() == MOST) {
            getChildren().remove(0);
        }
        VBox words = Widgets.growing(Widgets.column());
        notice.text()
                .lines()
                .forEach(line -> words.getChildren()
                        .add(
                                words.getChildren().isEmpty()
                                        ? Widgets.paragraph(line)
                                        : Widgets.paragraph(line, "caption")));
        HBox toast =
                Widgets.styled(new HBox(new FontIcon(iconOf(notice.tone())), words), "toast", styleOf(notice.tone()));
        Runnable dismiss = () -> getChildren().remove(toast);
        Offer offer = notice.offer();
        if (offer != null) {
            words.getChildren().add(Widgets.link(offer.label(), () -> {
                dismiss.run();
                offer.action().run();
            }));
        }
        toast.getChildren().add(Widgets.iconButton(Feather.X, Messages.text("ui.dismiss"), dismiss));
        toast.setUserData(notice.text());
        getChildren().add(toast);
        // Later, so that it also stands over a dialog that opens along with it.
        Platform.runLater(() -> setViewOrder(-1));
        boolean harmless = notice.tone() == Tone.INFO || notice.tone() == Tone.SUCCESS;
        if (harmless && notice.text().lines().count() == 1) {
            leaveLater(toast, dismiss);
        }
    }

    /** Old notices must not cover a new dialog. */
    void stepBack() {
        setViewOrder(0);
    }

    void dismissAll() {
        getChildren().clear();
    }

    private static void leaveLater(HBox toast, Runnable dismiss) {
        PauseTransition stay = new PauseTransition(STAY);
        stay.setOnFinished(event -> {
            if (toast.isHover() || toast.isFocusWithin()) {
                stay.playFromStart();
            } else {
                dismiss.run();
            }
        });
        stay.play();
    }

    private static Feather iconOf(Tone tone) {
        return switch (tone) {
            case INFO -> Feather.INFO;
            case SUCCESS -> Feather.CHECK_CIRCLE;
            case WARNING -> Feather.ALERT_TRIANGLE;
            case ERROR -> Feather.ALERT_OCTAGON;
        };
    }

    private static String styleOf(Tone tone) {
        return switch (tone) {
            case INFO -> "tone-accent";
            case SUCCESS -> "tone-success";
            case WARNING -> "tone-warning";
            case ERROR -> "tone-danger";
        };
    }
}
