package ghostlight.ui.findings;

import ghostlight.drawing.timeline.Timeline;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Widgets;
import ghostlight.ui.timeline.TimelineView;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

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

    void show(Story story, @Nullable Timeline history) {
        headline.show(story);
        Widgets.setShown(timelineFrame, history != null);
        if (history != null) {
            timeline.show(history);
        }
        evidence.getChildren().setAll(new EvidenceView(story, shell, side -> review.keep(story, side)));
    }
}
