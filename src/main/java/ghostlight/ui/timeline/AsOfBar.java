package ghostlight.ui.timeline;

import atlantafx.base.theme.Styles;
import ghostlight.drawing.Words;
import ghostlight.i18n.Messages;
import ghostlight.ui.shared.Widgets;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** Moves the cursor without the mouse, and says what held at its moment. */
final class AsOfBar extends HBox {
    private final TextField field = Widgets.withId("as-of-time", Widgets.styled(new TextField(), "as-of-time"));
    private final AsOf asOf;

    AsOfBar(AsOf asOf) {
        this.asOf = asOf;
        getStyleClass().addAll("row", "as-of-bar");
        field.setAccessibleText(Messages.text("picture.asOf"));
        field.setOnAction(event -> readField());
        Label words = Widgets.withId("as-of-words", Widgets.label("", "strong"));
        words.textProperty().bind(asOf.words);
        getChildren()
                .addAll(
                        Widgets.withId(
                                "as-of-earlier",
                                Widgets.iconButton(
                                        Feather.CHEVRON_LEFT,
                                        Messages.text("picture.asOf.earlier"),
                                        () -> asOf.step(false))),
                        field,
                        Widgets.iconButton(
                                Feather.CHEVRON_RIGHT, Messages.text("picture.asOf.later"), () -> asOf.step(true)),
                        words,
                        Widgets.spacer(),
                        Widgets.withId(
                                "as-of-copy",
                                Widgets.button(
                                        Messages.text("picture.asOf.copy"), Feather.COPY, asOf::copy, Styles.FLAT)));
        asOf.time.subscribe(time -> {
            Widgets.setShown(this, time != null);
            field.setText(time == null ? "" : Words.moment(time));
        });
    }

    private void readField() {
        String typed = field.getText().strip();
        try {
            LocalDateTime time = typed.contains(" ")
                    ? LocalDateTime.parse(typed.replace(' ', 'T'))
                    : LocalDate.parse(typed).atStartOfDay();
            asOf.time.set(time.toInstant(ZoneOffset.UTC));
        } catch (DateTimeParseException e) {
            asOf.words.set(Messages.text("picture.asOf.format"));
        }
    }
}
