package ghostlight.ui.overview;

import ghostlight.i18n.Messages;
import ghostlight.model.Message;
import ghostlight.ui.shared.Widgets;
import java.util.List;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.VBox;

/** What could not be read, and what was recovered. A long list opens a part at a time. */
final class NoticeList extends VBox {
    private static final int AT_ONCE = 20;

    NoticeList(List<Message> notices) {
        setId("overview-notices");
        getStyleClass().add("column");
        append(notices);
    }

    private void append(List<Message> notices) {
        int shown = Math.min(AT_ONCE, notices.size());
        notices.subList(0, shown).forEach(notice -> getChildren().add(Widgets.paragraph(Messages.text(notice))));
        if (shown < notices.size()) {
            Hyperlink more = new Hyperlink(Messages.text("picture.crowd.more", notices.size() - shown));
            more.setOnAction(event -> {
                getChildren().remove(more);
                append(notices.subList(shown, notices.size()));
            });
            getChildren().add(more);
        }
    }
}
