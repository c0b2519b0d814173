package ghostlight.ui.findings;

import ghostlight.language.Secrets;
import ghostlight.model.Memory;
import ghostlight.ui.diff.MarkedText;
import ghostlight.ui.shared.Names;
import ghostlight.ui.shared.Navigator;
import ghostlight.ui.shared.Widgets;
import java.util.stream.Collectors;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.VBox;

/** A memory quoted with its date and place. */
final class MemoryCard extends VBox {
    private static final int CHARACTERS = 600;

    MemoryCard(Memory memory, Story story, String markStyle, Navigator navigator) {
        getStyleClass().addAll("memory-card", "panel");
        Label day = Widgets.label(Names.day(story.timeOf(memory)), "caption");
        day.setMinWidth(USE_PREF_SIZE);
        String headings = memory.context().trail().stream()
                .filter(heading -> !heading.equals(day.getText()))
                .collect(Collectors.joining(" › "));
        Label trail = Widgets.label(Secrets.mask(headings), "caption");
        trail.setMinWidth(0);
        trail.setPrefWidth(0);
        trail.setMaxWidth(Double.MAX_VALUE);
        getChildren()
                .addAll(
                        Widgets.row(day, Widgets.growing(trail), placeLink(memory, navigator)),
                        new MarkedText(memory.text(), story.marksIn(memory), markStyle, CHARACTERS));
    }

    static Hyperlink placeLink(Memory memory, Navigator navigator) {
        Hyperlink link = Widgets.link(memory.place().toString(), () -> navigator.showMemory(memory.id()));
        link.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        return Widgets.styled(link, "caption");
    }
}
