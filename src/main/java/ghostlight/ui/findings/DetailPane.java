package ghostlight.ui.findings;

import ghostlight.drawing.timeline.Timeline;
import ghostlight.language.Redactions;
import ghostlight.model.Audit;
import ghostlight.model.Decision;
import ghostlight.model.Finding;
import ghostlight.model.Slot;
import ghostlight.ui.apply.WriteBacks;
import ghostlight.ui.shared.Latest;
import ghostlight.ui.shared.Shell;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** The right-hand side: one finding's story, a summary of several, or why there is none. */
final class DetailPane extends StackPane {
    private record Told(Story story, @Nullable Timeline timeline) {}

    private final Queue queue;
    private final InboxModel model;
    private final Review review;
    private final WriteBacks writeBacks;
    private final Shell shell;
    private final Latest latest;
    private final StoryPane storyPane;

    DetailPane(Queue queue, InboxModel model, Review review, WriteBacks writeBacks, Shell shell) {
        this.writeBacks = writeBacks;
        this.queue = queue;
        this.model = model;
        this.review = review;
        this.shell = shell;
        latest = shell.latest();
        storyPane = new StoryPane(queue, review, shell);
        setMinSize(0, 0);
        Stream.<ObservableValue<?>>of(
                        model.selected,
                        model.listed,
                        shell.store().decisionsProperty(),
                        shell.store().auditProperty())
                .forEach(input -> input.addListener((property, old, now) -> update()));
        update();
    }

    private void update() {
        List<Finding> findings = model.selectedFindings();
        Audit audit = shell.store().audit();
        Decision decision = findings.isEmpty()
                ? null
                : shell.store().decisions().get(findings.get(0).id());
        latest.cancel();
        if (findings.isEmpty()) {
            getChildren().setAll(InboxEmpty.of(queue, model, writeBacks, shell));
        } else if (findings.size() == 1) {
            latest.run(progress -> tell(findings.get(0), decision, audit), this::show);
        } else {
            Map<String, Decision> decisions = shell.store().decisions();
            latest.run(
                    progress -> Selection.of(findings, decisions, new Redactions(audit.analysis())),
                    many -> getChildren()
                            .setAll(new BorderPane(
                                    many.view(),
                                    null,
                                    null,
                                    new DecisionBar(queue, review, DecisionBar.Offer.of(findings, decision, review)),
                                    null)));
        }
    }

    private static Told tell(Finding finding, @Nullable Decision decision, Audit audit) {
        Story story = Story.of(finding, decision, audit);
        Slot slot = finding.isQuestion() ? null : story.slot();
        return new Told(story, slot == null ? null : new Timeline(List.of(slot), audit.queries(), audit.now()));
    }

    private void show(Told told) {
        storyPane.show(told.story, told.timeline);
        if (storyPane.getParent() == null) {
            getChildren().setAll(storyPane);
        }
    }
}
