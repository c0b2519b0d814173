package ghostlight.ui.diff;

import ghostlight.drawing.Words;
import ghostlight.i18n.Messages;
import ghostlight.language.Redactions;
import ghostlight.model.Memory;
import ghostlight.model.Span;
import ghostlight.ui.shared.Widgets;
import java.util.List;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.VBox;

/** A memory's words, for reading. A table row comes under its column names, and a long text is cut until the person asks for all of it. */
public final class Quote extends VBox {
    public Quote(Memory memory, Redactions secrets, List<Span> marks, String style, int room) {
        String text = secrets.textOf(memory);
        if (!memory.context().columns().isEmpty()) {
            getChildren()
                    .add(Widgets.label(
                            Words.line(
                                    "| " + String.join(" | ", memory.context().columns()) + " |"),
                            "muted"));
        }
        int place = getChildren().size();
        MarkedText words = MarkedText.quote(text, marks, style, room);
        setAccessibleText(words.getAccessibleText());
        getChildren().add(words);
        if (text.length() > room) {
            getChildren()
                    .add(unfolder(() -> getChildren()
                            .set(place, MarkedText.quote(text, marks, style, MarkedText.MOST_CHARACTERS))));
        }
    }

    /** A link that does its work once, and goes. */
    static Hyperlink unfolder(Runnable unfold) {
        Hyperlink link = Widgets.styled(new Hyperlink(Messages.text("ui.diff.whole")), "caption", "unfold");
        link.setMinWidth(USE_PREF_SIZE);
        link.setOnAction(event -> {
            unfold.run();
            Widgets.setShown(link, false);
        });
        return link;
    }
}
