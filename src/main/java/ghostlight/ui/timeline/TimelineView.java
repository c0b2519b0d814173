package ghostlight.ui.timeline;

import atlantafx.base.theme.Styles;
import ghostlight.drawing.Part;
import ghostlight.drawing.timeline.Timeline;
import ghostlight.drawing.timeline.TimelinePicture;
import ghostlight.i18n.Messages;
import ghostlight.model.Query;
import ghostlight.model.Slot;
import ghostlight.ui.canvas.PartActions;
import ghostlight.ui.canvas.PictureView;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Widgets;
import java.time.Instant;
import java.util.List;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Slots over time, as a picture or, at the press of a button, as a table with the same selection. */
public final class TimelineView extends PictureView {
    private static final Timeline EMPTY = new Timeline(List.of(), List.of(), Instant.EPOCH);

    private final HistoryTable table;

    /** Takes the room it is given, and scrolls. */
    public TimelineView(Shell shell) {
        super(shell, "timeline", Messages.text("picture.timeline"), new TimelinePicture(EMPTY, false));
        table = new HistoryTable(selectedProperty(), new PartActions(shell));
        ToggleButton asTable = new ToggleButton("", new FontIcon(Feather.LIST));
        asTable.setId("timeline-as-table");
        asTable.setTooltip(new Tooltip(Messages.text("picture.asTable")));
        asTable.setAccessibleText(Messages.text("picture.asTable"));
        offerInstead(table, Widgets.styled(asTable, Styles.BUTTON_ICON, Styles.FLAT));
    }

    /** As high as its lanes, for a page that scrolls. */
    public static TimelineView compact(Shell shell) {
        TimelineView view = new TimelineView(shell);
        view.setSizedToContent(true);
        return view;
    }

    /** For a few slots. {@code queries} may be all of the audit's. */
    public void show(List<Slot> slots, List<Query> queries, Instant now) {
        show(new Timeline(slots, queries, now));
    }

    /** For many slots, whose timeline was laid out on another thread. */
    public void show(Timeline timeline) {
        boolean several = timeline.laneCount() > 1;
        Part selected = selectedProperty().get();
        if (selected != null && !timeline.entries().contains(selected)) {
            selectedProperty().set(null);
        }
        table.show(timeline.entries(), several);
        setPicture(new TimelinePicture(timeline, several));
    }
}
