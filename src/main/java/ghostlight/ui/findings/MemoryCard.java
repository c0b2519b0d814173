package ghostlight.ui.findings;

import ghostlight.drawing.Words;
import ghostlight.model.Memory;
import ghostlight.ui.diff.Quote;
import ghostlight.ui.shared.Names;
import ghostlight.ui.shared.Navigator;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Widgets;
import java.util.stream.Collectors;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.VBox;

/** A memory quoted with its date and place. */
final class MemoryCard extends VBox {
    private static final int CHARACTERS = 600;

    MemoryCard(Memory memory, Story story, String markStyle, Shell shell) {
        getStyleClass().addAll("memory-card", "panel");
        Label day = Widgets.label(Names.day(story.timeOf(memory)), "caption", "strong");
        day.setMinWidth(USE_PREF_SIZE);
        getChildren()
                .addAll(
                        Widgets.row(day, trail(memory), placeLink(memory, shell.navigator())),
                        new Quote(memory, shell.store().secrets(), story.marksIn(memory), markStyle, CHARACTERS));
    }

    /** The headings above the memory. Where room is short, the nearest stay. */
    static Label trail(Memory memory) {
        String day = memory.time() == null ? "" : memory.time().date().toString();
        Label trail = Widgets.label(
                memory.context().trail().stream()
                        .map(heading -> Words.line(heading.startsWith(day) ? heading.substring(day.length()) : heading))
                        .map(heading -> heading.replaceFirst("^[-–—:： ]+", ""))
                        .filter(heading -> !heading.isEmpty())
                        .collect(Collectors.joining(" › ")),
                "caption");
        trail.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        return Widgets.filling(trail);
    }

    static Hyperlink placeLink(Memory memory, Navigator navigator) {
        Hyperlink link = Widgets.link(memory.place().toString(), () -> navigator.showMemory(memory.id()));
        link.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        return Widgets.styled(link, "caption");
    }
}
