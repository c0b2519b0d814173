package ghostlight.ui.timeline;

import ghostlight.drawing.Part;
import ghostlight.drawing.timeline.Timeline;
import ghostlight.drawing.timeline.TimelinePicture;
import ghostlight.i18n.Messages;
import ghostlight.ui.canvas.PartActions;
import ghostlight.ui.canvas.PictureView;
import ghostlight.ui.shared.Shell;
import java.time.Instant;
import java.util.List;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.MouseEvent;
import org.kordamp.ikonli.feather.Feather;

/** Slots over time, as a picture or, at the press of a button, as a table with the same selection. */
public final class TimelineView extends PictureView {
    private static final Timeline EMPTY = new Timeline(List.of(), List.of(), Instant.EPOCH);

    private final HistoryTable table;
    private final AsOf asOf;
    private TimelinePicture picture = new TimelinePicture(EMPTY, false);
    private boolean draggingCursor;

    /** Takes the room it is given, and scrolls. */
    public TimelineView(Shell shell) {
        super(shell, "timeline", Messages.text("picture.timeline"), new TimelinePicture(EMPTY, false));
        table = new HistoryTable(selectedProperty(), new PartActions(shell));
        asOf = new AsOf(shell, EMPTY);
        ToggleButton cursor = addToggle("timeline-as-of", Feather.CLOCK, "picture.asOf");
        cursor.selectedProperty().addListener((property, before, on) -> asOf.setOn(on));
        offerInstead(table, addToggle("timeline-as-table", Feather.LIST, "picture.asTable"));
        asOf.time.addListener((property, before, time) -> {
            picture.setCursor(time);
            canvas().repaint();
        });
        canvas().addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            draggingCursor = picture.grabsCursor(event.getX() / canvas().scale(), event.getY() / canvas().scale());
            dragCursor(event);
        });
        canvas().addEventFilter(MouseEvent.MOUSE_DRAGGED, this::dragCursor);
        getChildren().add(new AsOfBar(asOf));
    }

    public void show(Timeline timeline) {
        boolean several = timeline.laneCount() > 1;
        Part selected = selectedProperty().get();
        if (selected != null && !timeline.entries().contains(selected)) {
            selectedProperty().set(null);
        }
        table.show(timeline.entries(), several);
        TimelinePicture before = picture;
        picture = new TimelinePicture(timeline, several);
        picture.continueFrom(before);
        picture.setCursor(asOf.time.get());
        setPicture(picture);
        asOf.show(timeline);
    }

    private void dragCursor(MouseEvent event) {
        if (draggingCursor) {
            asOf.time.set(picture.timeAt(event.getX() / canvas().scale()));
            event.consume();
        }
    }
}
