package ghostlight.ui.findings;

import ghostlight.model.Audit;
import ghostlight.model.Slot;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Widgets;
import ghostlight.ui.timeline.TimelineView;
import java.util.List;
import javafx.scene.layout.VBox;

/** A finding from top to bottom: what is wrong, the slot's timeline, and the evidence. The first two are slow to build, so they are refilled. */
final class StoryView extends VBox {
    private final Shell shell;
    private final Review review;
    private final Headline headline;
    private final TimelineView timeline;
    private final VBox timelineFrame;
    private final VBox evidence = new VBox();

    StoryView(Review review, Shell shell) {
        this.review = review;
        this.shell = shell;
        setId("story");
        getStyleClass().add("page");
        headline = new Headline(shell);
        timeline = new TimelineView(shell);
        timeline.setSizedToContent(true);
        timelineFrame = Widgets.withId("story-timeline", new VBox(timeline));
        getChildren().addAll(headline, timelineFrame, evidence);
    }

    void show(Story story) {
        headline.show(story);
        Slot slot = story.finding().isQuestion() ? null : story.slot();
        Widgets.setShown(timelineFrame, slot != null);
        if (slot != null) {
            Audit audit = shell.store().audit();
            timeline.show(List.of(slot), audit.queries(), audit.now());
        }
        evidence.getChildren().setAll(new EvidenceView(story, shell, side -> review.keep(story, side)));
    }
}
